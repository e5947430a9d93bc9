const CLASSES = ["comment", "string", "number", "keyword"];
const OTHERS =
  /("[^"]*"|'[^']*')|\b(\d+)\b|(#\w+|\b(?:def|for|in|if|elif|else|while|return|break|continue|global|and|or|not|void|int|bool|static|public|class|new|const|let|function|auto|import|using|namespace)\b)/;
const tokens = (comment: string) => new RegExp(`(${comment}.*)|${OTHERS.source}`);
const TOKENS = { python: tokens("#"), others: tokens("//") };

/** One line of source in its syntax colours. */
export function Coloured({ children, language }: { children: string; language: string }) {
  // Each match gives its four groups, of which one is set, after the text before it.
  const parts = children.split(TOKENS[language === "python" ? "python" : "others"]);
  return (
    <code>
      {parts.map((part, index) =>
        part && index % 5 ? (
          <span key={index} class={`tok-${CLASSES[(index % 5) - 1]}`}>
            {part}
          </span>
        ) : (
          part
        ),
      )}
    </code>
  );
}
