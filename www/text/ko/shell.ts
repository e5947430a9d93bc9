import type { Texts } from "..";

export const shell: Texts["shell"] = {
  views: { explore: "탐색", learn: "배우기", methods: "풀이법", bug: "내 버그 찾기" },
  otherLanguage: "English",
  darkTheme: "어두운 테마",
  lightTheme: "밝은 테마",
  keys: "단축키",
  commonKeys: [
    ["Esc", "입력란에서 나가기, 멈추기"],
    ["?", "이 목록 보기"],
  ],
  close: "닫기",
  less: (what) => `${what} 줄이기`,
  more: (what) => `${what} 늘리기`,
  copied: "복사했습니다",
  notCopied: "브라우저가 복사를 막았습니다",
  share: "공유",
  link: "지금 상태의 링크",
  copyLink: "링크 복사",
  boardAsText: "보드 텍스트",
  copyText: "텍스트 복사",
  localLink: "이 링크는 이 컴퓨터에서만 열립니다. 다른 사람에게 보내려면 보드를 텍스트로 복사하세요.",
  brokenLink: (causes) => `링크에서 읽을 수 없는 부분은 빼고 열었습니다. ${causes}`,
  engineFailed: (message) => `엔진이 멈췄습니다(${message}). 새로 고침해도 보드는 그대로 남습니다.`,
  oldBrowser: "브라우저가 너무 오래되었습니다. Chrome 111, Firefox 113, Safari 16.4 이상에서 열어 주세요.",
};
