import { TriangleAlert, X } from "lucide-preact";
import { Bug } from "../bug/Bug";
import { workerFailure } from "../engine/jobs";
import { enlarged } from "../explore/actions";
import { Explore } from "../explore/Explore";
import { Learn } from "../learn/Learn";
import { Methods } from "../methods/Methods";
import { linkFaults } from "../state/address";
import { announcement } from "../state/announce";
import { embedded, presenting, view } from "../state/position";
import { t } from "../text";
import { IconButton } from "../widgets/buttons";
import { Header } from "./Header";

function Alerts() {
  const text = t.value.shell;
  const causes = linkFaults.value.map(t.value.faults.cause).join(" ");
  const sentence = workerFailure.value
    ? text.engineFailed(workerFailure.value)
    : causes && text.brokenLink(causes);
  if (!sentence) return null;
  const dismiss = () => {
    linkFaults.value = [];
    workerFailure.value = undefined;
  };
  return (
    <div class="alert problem" role="alert">
      <TriangleAlert />
      <p>{sentence}</p>
      <IconButton icon={X} label={text.close} onClick={dismiss} />
    </div>
  );
}

function Announcer() {
  const { sentence, count } = announcement.value;
  return (
    <div class="unseen" aria-live="polite" data-testid="announcer">
      <p key={count}>{sentence}</p>
    </div>
  );
}

const VIEWS = { explore: Explore, learn: Learn, methods: Methods, bug: Bug };

export function App() {
  const View = embedded.value ? Explore : VIEWS[view.value];
  const isAlone =
    embedded.value ||
    (view.value === "learn" && presenting.value) ||
    (view.value === "explore" && enlarged.value);
  return (
    <>
      {isAlone ? (
        <header>
          <h1 class="unseen">Merge Once</h1>
        </header>
      ) : (
        <Header />
      )}
      <Alerts />
      <View />
      <Announcer />
    </>
  );
}
