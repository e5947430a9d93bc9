import type { Texts } from "../en";
import { object } from "./grammar";

export const bug: Texts["bug"] = {
  tool: "버그 찾는 방법",
  tools: {
    code: "내 코드",
    answers: "출력값으로 찾기",
    prints: "디버그 출력으로 찾기",
    gallery: "자주 하는 실수",
  },
  summaries: {
    code: "풀이를 붙여 넣으면 어디서 틀리는지 보여 줍니다. 코드는 어디에도 올라가지 않습니다.",
    answers: "언어는 상관없습니다. 작은 보드 몇 개를 내 프로그램에 넣고 출력을 적어 주세요.",
    prints: "프로그램이 찍은 보드들을 붙여 넣으면 처음 어긋난 곳을 찾아 줍니다.",
    gallery: "실수마다 지금까지 찾은 가장 작은 반례를 보여 줍니다.",
  },
  thinking: "계산 중…",

  loadingEditor: (kilobytes) => `편집기를 불러오는 중(${kilobytes} KB)…`,
  noEditor: "‘내 코드’를 쓰려면 함께 배포되는 파일이 필요합니다",
  howToGetEditor:
    "이 파일 옆에 `code` 폴더가 있어야 합니다. 릴리스의 `merge-once.zip`을 풀거나 프로젝트에서 `npm start`를 실행하세요.",
  byHandInstead: "그 폴더가 없어도 보드 몇 개를 직접 돌려 보며 찾을 수 있습니다.",
  mistake: (name) => `실수: ${name}`,
  offered: (isFiles) => (isFiles ? "소스 파일로 보입니다." : "소스 코드로 보입니다."),
  takeOffer: "‘내 코드’에서 검사",

  firstBoard: "이 입력을 내 프로그램에 넣어 보세요",
  probeBoard: "이번에는 이 입력입니다",
  splitBoard: "후보를 가려낼 입력입니다",
  confirmBoard: "맞는지 확인할 입력입니다",
  progress: (board, most) => `${board}번째 입력(약 ${most}개 중)`,
  ownBoard: "내 프로그램이 틀리는 입력을 붙여 넣으세요",
  boardToRun: "실행할 입력",
  copyInput: "입력 복사",
  haveOwnBoard: "이미 반례가 있어요",
  useProposed: "추천 입력으로 시작",
  outsideLimits: "문제의 제한을 벗어난 보드라서, 맞은 코드도 틀릴 수 있습니다.",
  myProgramPrints: "내 프로그램의 출력",
  submit: "다음",
  notAnInteger: "정수 하나를 적거나 ‘런타임 에러’, ‘시간 초과’ 중에서 고르세요.",
  or: "또는",
  replies: { crashed: "런타임 에러", hung: "시간 초과" },

  evidence: "지금까지의 단서",
  allSuspects: (mistakes) => `알려진 실수 ${mistakes}가지`,
  stillFit: (mistakes) => (mistakes === 0 ? "해당하는 실수가 없습니다" : `남은 후보 ${mistakes}개`),
  correctSoFar: "지금까지는 맞았습니다. 몇 개 맞았다고 안심할 수는 없으니 계속해 보세요.",
  notYetSure: "마지막 후보가 진짜 원인이 아닐 때도 많아서, 새 입력으로 확인합니다.",
  yourAnswers: "내 출력",
  correct: "정답",
  shouldBe: (expected) => `정답은 ${expected}`,
  takeBack: (number) => `${number}번째 출력 취소`,
  startOver: "기록 초기화",

  behavesLike: (names) => `의심되는 실수: ${names.map((name) => `‘${name}’`).join(", ")}`,
  correctPrints: "올바른 코드",
  wrongPrints: "실수한 코드",
  partsAfter: "이 이동 다음에 처음 달라집니다:",
  openInExplore: "탐색 화면에서 열기",
  noProof:
    "그래도 코드가 맞다는 증명은 아닙니다. 입력 처리와 20×20에서의 실행 시간을 확인하거나, 터미널에서 `merge-once check FILE`로 더 많은 입력을 돌려 보세요.",
  noKnownMistake: "알려진 실수 중에는 해당하는 것이 없습니다.",
  seenByCheck: "`merge-once check`가 프로그램에서 본 내용입니다. 링크에 소스 코드는 들어 있지 않습니다.",
  brokenFinding: "링크가 온전하지 않습니다. 끝까지 복사해 주세요.",
  openInTree: "놓친 보드를 트리에서 보기",
  advice: {
    wrong: "경로 하나를 따라 이동할 때마다 보드를 찍어서 여기에 붙여 넣어 보세요:",
    crashed: "보드 밖을 가리키는 인덱스나 끝나지 않는 재귀가 없는지 보세요. 이동을 검사하려면:",
    hung: "인덱스가 늘지 않는 반복문이나 종료 조건에 닿지 않는 탐색이 없는지 보세요. 이동을 검사하려면:",
  },

  yourPrints: "프로그램이 찍은 보드",
  tryExample: "예시 보기",
  printsHint:
    "입력을 먼저 찍고, 이동할 때마다 보드를 찍으세요. 경로 하나든 탐색 전체든 괜찮습니다. 방향 표시, 합쳐진 타일의 음수 표시, 배열의 여백, 회전된 보드도 읽습니다.",
  snippets: "보드를 찍는 코드",
  copySnippet: "코드 복사",
  findings: "분석 결과",
  needTwo: "보드가 하나뿐입니다. 이동한 뒤의 보드도 붙여 넣으세요.",
  badBoard: (number, line) => `${number}번째 보드(${line}번째 줄)는 올바른 이동으로 나올 수 없습니다`,
  doubtfulBoard: (number, line) => `${number}번째 보드(${line}번째 줄)를 확인해 보세요`,
  ifEverySlide:
    "중간 보드를 생략했거나 방향 표시의 뜻이 다르다면 올바른 코드도 이렇게 찍을 수 있습니다. 한 번 이동한 결과라면 틀린 것입니다.",
  wouldFit: (names) => `그 경우에 의심되는 실수: ${names.map((name) => `‘${name}’`).join(", ")}`,
  tooDeep: (number, line, moves) => `${number}번째 보드(${line}번째 줄)는 ${moves}번 이동해야 나옵니다`,
  tooDeepWhy:
    "이동은 모두 맞지만 5번 이동하는 문제에서는 나올 수 없는 보드입니다. 10번 이동하는 문제가 아니라면, 탐색이 너무 깊거나 보드를 되돌리지 않은 것입니다.",
  unsure: (boards) => `보드 ${boards}개는 판단할 수 없습니다`,
  unsureWhy: "어느 보드에서 나온 것인지 알 수 없습니다. 입력을 먼저 찍고, 이동할 때마다 보드를 찍어 주세요.",
  slips: {
    unchanged: "보드가 바뀌지 않았습니다. 결과를 저장했는지, 민 복사본을 찍었는지 확인하세요.",
    "other-direction": "다른 방향으로 민 결과입니다. 방향 번호와 실제 방향이 맞는지 확인하세요.",
    reversed: "올바른 결과가 줄마다 뒤집혀 있습니다. 뒤집어서 민 다음에는 다시 뒤집어야 합니다.",
  },
  allExplained: (boards) => `보드 ${boards}개 모두 올바른 이동의 결과입니다`,
  lookAtSearch: "여기에 나오지 않은 방향이나 경우, 또는 탐색 부분에 버그가 있을 수 있습니다.",
  readAsRotated: "보드가 회전된 채로 찍힌 것으로 보고 읽었습니다.",

  printsNot: (printed, expected) => `${expected} 대신 ${object(printed)} 출력합니다.`,
  watch: "비교해 보기",
  suite: "테스트 데이터",
  suiteHint:
    "문제의 제한을 지키는 입력들입니다. 여기 있는 모든 실수는 물론, 한 방향이나 가장자리에서만, 또는 1×1이나 20×20에서만 틀리는 코드도 잡아냅니다.",
  downloadSuite: ".in, .out 파일 받기",

  keys: [["Enter", "적은 값 제출"]],
};
