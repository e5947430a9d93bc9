import { t } from "../text";

/** The licences of what the page embeds. The build writes them into its file. */
export function Notices() {
  return (
    <details class="notices">
      <summary>{t.value.shell.licences}</summary>
      <pre>{document.getElementById("notices")?.textContent?.trim()}</pre>
    </details>
  );
}
