#include <cstdio>
#include <vector>

int main() {
    for (int length; std::scanf("%d", &length) == 1;) {
        std::vector<int> line(length);
        for (int &tile : line) std::scanf("%d", &tile);
        const auto result = slide(line);
        std::printf("@slid [");
        const char *comma = "";
        for (long long tile : result) std::printf("%s%lld", comma, tile), comma = ", ";
        std::printf("]\n");
        std::fflush(stdout);
    }
}
