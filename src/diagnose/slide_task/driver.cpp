#include <cstdio>
#include <vector>

int main() {
    std::puts("@start");
    for (int length = 1; length <= 6; length++)
        for (int number = 0; number < 1 << 2 * length; number++) {
            std::vector<int> line;
            for (int at = length - 1; at >= 0; at--) line.push_back(1 << (number >> 2 * at & 3) & ~1);
            std::fflush(stdout);
            const auto result = slide(line);
            std::printf("@slid [");
            const char *comma = "";
            for (long long tile : result) std::printf("%s%lld", comma, tile), comma = ", ";
            std::printf("]\n");
        }
}
