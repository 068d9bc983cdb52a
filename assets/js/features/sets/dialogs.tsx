import { type Signal, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { newId, type Shown } from "../../game/game.ts";
import { go, linkTo } from "../../shell/navigation.ts";
import { overlay } from "../../shell/overlay.ts";
import { type Action, Button } from "../../ui/button.tsx";
import { closeDialog, Dialog, showDialog } from "../../ui/dialog.tsx";
import { download } from "../../ui/download.ts";
import { Select, Switch } from "../../ui/fields.tsx";
import { LinkDialog } from "../../ui/link-dialog.tsx";
import { t as uiT } from "../../ui/messages/index.ts";
import { notify } from "../../ui/notices.tsx";
import { itemOf, sgfOf } from "./formats.ts";
import { t } from "./messages/index.ts";
import {
  answersOf,
  indexIn,
  LIMITS,
  type Problem,
  type ProblemSet,
  problemAt,
  withProblem,
} from "./set.ts";
import { edit, sets, setWithId } from "./store.ts";
import { hasWin, winJob } from "./wins.ts";
import { describeAnswers, NOTICE, titleOf } from "./words.ts";

const [LONGEST_TITLE, LONGEST_TASK] = [60, 1000];
const NEW_SET = "";

/** The set to which this tab added last. */
let lastId: string | undefined;

export function showAdd(shown: Shown): void {
  showDialog(<AddDialog found={problemAt(shown)} />);
}

export function showEdit(id: string, set: ProblemSet, index: number): void {
  showDialog(<EditDialog id={id} set={set} index={index} />);
}

export async function showShare(set: ProblemSet): Promise<void> {
  const [item, title] = [await itemOf(set), t("shareTitle", { title: titleOf(set) })];
  // The browser replaces what a file's name cannot hold.
  const run = () => download(`${titleOf(set)}.sgf`, new Blob([sgfOf(set)]));
  const file = { id: "file", label: t("download"), run };
  showDialog(
    item ? (
      <LinkDialog title={title} link={linkTo(`sets/${item}`)} other={file} />
    ) : (
      <Dialog title={title} class="form-dialog">
        <p>{t("tooLongForLink")}</p>
        <Buttons action={file} />
      </Dialog>
    ),
  );
}

function AddDialog({ found }: { found: Problem }) {
  const ids = Object.keys(sets.current.value).filter(setWithId);
  const chosen = useSignal(ids.find((id) => id === lastId) ?? ids.at(-1) ?? NEW_SET);
  const [setTitle, task] = [useSignal(""), useSignal(found.task)];
  const set = setWithId(chosen.value) ?? { title: setTitle.value.trim(), problems: [] };
  const at = indexIn(set, found);
  const title = useSignal(at < 0 ? "" : set.problems[at].title);
  const [usesVariations, isRefused] = [useSignal(true), useSignal(false)];
  const problem = usesVariations.value ? found : { ...found, tree: [{ parent: 0 }] };

  const job = winJob(problem);
  useEffect(() => {
    if (!job) return undefined;
    overlay.value = { status: () => ({ headline: t("seeking"), isBusy: true }), job };
    return () => (overlay.value = null);
  }, [job?.key]);

  function add(): void {
    const id = chosen.value || newId();
    const next = withProblem(set, {
      ...problem,
      title: title.value.trim(),
      task: task.value.trim(),
    });
    isRefused.value = !edit(id, next);
    if (isRefused.value) return;
    lastId = id;
    closeDialog();
    const number = indexIn(next, problem) + 1;
    notify({
      id: NOTICE,
      text: () => t("added", { number, title: titleOf(next) }),
      action: { label: () => t("openSet"), run: () => go(`edit-set/${id}.${number}`) },
    });
  }

  const enabled = answersOf(problem).length > 0 || hasWin(problem) === true;
  return (
    <Dialog title={t("addToSet")} class="form-dialog set-dialog">
      {ids.length > 0 && (
        <Select
          label={t("set")}
          value={chosen.value}
          options={[...ids, NEW_SET]}
          name={(id) => (id === NEW_SET ? t("newSet") : titleOf(sets.current.value[id]))}
          onChange={(id) => (chosen.value = id)}
        />
      )}
      {chosen.value === NEW_SET && <TitleField label={t("setTitle")} text={setTitle} />}
      <ProblemFields title={title} task={task} />
      {answersOf(found).length > 0 && (
        <Switch
          label={t("useVariations")}
          checked={usesVariations.value}
          onChange={(checked) => (usesVariations.value = checked)}
        />
      )}
      <p class="help" role="status">
        {isRefused.value ? t("tooLarge", LIMITS) : describeAnswers(problem)}{" "}
        {at >= 0 && t("replaces")}
      </p>
      <Buttons action={{ label: t("add"), run: add, enabled }} />
    </Dialog>
  );
}

function EditDialog({ id, set, index }: { id: string; set: ProblemSet; index: number }) {
  const problem = set.problems[index];
  const [setTitle, isRefused] = [useSignal(set.title), useSignal(false)];
  const [title, task] = [useSignal(problem.title), useSignal(problem.task)];
  function save(): void {
    // Another tab may have changed the set while the dialog was open.
    const now = setWithId(id) ?? set;
    const worded = { ...problem, title: title.value.trim(), task: task.value.trim() };
    const next =
      now === set ? { problems: set.problems.with(index, worded) } : withProblem(now, worded);
    isRefused.value = !edit(id, { ...next, title: setTitle.value.trim() });
    if (!isRefused.value) closeDialog();
  }
  return (
    <Dialog title={t("numbered", { number: index + 1 })} class="form-dialog set-dialog">
      <ProblemFields title={title} task={task} />
      <TitleField label={t("setTitle")} text={setTitle} />
      {isRefused.value && <p role="alert">{t("tooLarge", LIMITS)}</p>}
      <Buttons action={{ label: t("save"), run: save }} />
    </Dialog>
  );
}

function TitleField({ label, text }: { label: string; text: Signal<string> }) {
  return (
    <label class="set-field">
      <span>{label}</span>
      <input
        class="text-field"
        maxLength={LONGEST_TITLE}
        value={text}
        onInput={({ currentTarget }) => (text.value = currentTarget.value)}
      />
    </label>
  );
}

function ProblemFields({ title, task }: Record<"title" | "task", Signal<string>>) {
  return (
    <>
      <TitleField label={t("problemTitle")} text={title} />
      <label class="set-field">
        <span>{t("task")}</span>
        <textarea
          rows={2}
          maxLength={LONGEST_TASK}
          value={task}
          onInput={({ currentTarget }) => (task.value = currentTarget.value)}
        />
      </label>
    </>
  );
}

function Buttons({ action }: { action: Omit<Action, "id"> }) {
  return (
    <div class="dialog-buttons">
      <Button action={{ label: uiT("cancel"), run: closeDialog }} />
      <Button action={{ ...action, primary: true }} />
    </div>
  );
}
