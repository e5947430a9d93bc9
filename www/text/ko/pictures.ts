import type { Texts } from "..";
import { board } from "./board";
import { object } from "./grammar";

export const pictures: Texts["pictures"] = {
  title: "이미지로 저장",
  slide: "이번 이동",
  path: "전체 경로",
  answerPath: "정답 경로",
  noSlide: "먼저 한 번 밀어 보세요.",
  map: "트리 지도",
  gif: "움직이는 GIF",
  drawing: "프레임을 그리는 중",
  failed: (cause) => `이미지를 만들지 못했습니다: ${cause}`,
  before: "이동 전",
  caption: (move, { direction, blocked }) =>
    `${move ? `${move}. ` : ""}${board.slide(direction)}${blocked.length > 0 ? `: 막힘 ${blocked.length}번` : ""}`,
  mapKey: (best) =>
    `한 줄이 이동 한 번입니다. 선명한 노드에서는 ${object(best)} 만들 수 있고, 흐린 노드에서는 만들 수 없습니다. 파란 띠는 막힘, 마름모는 오답 유발 노드, 선은 정답 경로입니다.`,
};
