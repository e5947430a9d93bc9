import { judgeInput, writeLink } from "#engine";
import { link } from "../state/address";
import { board } from "../state/position";
import { t } from "../text";
import { CopyButton } from "../widgets/buttons";
import { Dialog } from "../widgets/Dialog";

/** Where the page is published, if the build was told. */
declare const PUBLIC_ADDRESS: string;

/** The address that links start with, and whether other people can open it. */
function pageAddress(): { address: string; isPublic: boolean } {
  const own = location.href.replace(/#.*/s, "");
  if (!location.protocol.startsWith("http"))
    return { address: PUBLIC_ADDRESS || own, isPublic: PUBLIC_ADDRESS !== "" };
  return {
    address: own,
    isPublic: !/^(localhost|.*\.localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname),
  };
}

function Copyable({
  label,
  action,
  text,
  rows,
}: {
  label: string;
  action: string;
  text: string;
  rows: number;
}) {
  return (
    <div class="copyable">
      <label>
        {label}
        <textarea readOnly rows={rows} value={text} onFocus={(event) => event.currentTarget.select()} />
      </label>
      <CopyButton label={action} text={() => text} />
    </div>
  );
}

export function Share({ onClose }: { onClose: () => void }) {
  const text = t.value.shell;
  const { address, isPublic } = pageAddress();
  return (
    <Dialog title={text.share} onClose={onClose}>
      {!isPublic && <p class="callout">{text.localLink}</p>}
      <Copyable
        label={text.link}
        action={text.copyLink}
        text={`${address}#${writeLink(link.value)}`}
        rows={2}
      />
      <Copyable label={text.boardAsText} action={text.copyText} text={judgeInput(board.value)} rows={5} />
    </Dialog>
  );
}
