import { useSignal } from "@preact/signals";
import { t as gameT } from "../../game/messages/index.ts";
import { RULES } from "../../game/schema.ts";
import type { Study } from "../../game/tree.ts";
import { describeStatedResult } from "../../game/words.ts";
import { language } from "../../i18n/language.ts";
import { countGamesOf, type Revision, reviseFile } from "../../storage/library/index.ts";
import { Button } from "../../ui/button.tsx";
import { closeDialog, Dialog, showDialog } from "../../ui/dialog.tsx";
import { Select } from "../../ui/fields.tsx";
import { t as uiT } from "../../ui/messages/index.ts";
import { shownStudy } from "../analysis/index.ts";
import { changeEncoding, changeRule, ENCODINGS, sampleOfStudy } from "./details.ts";
import { t } from "./messages/index.ts";

export function showDetails(): void {
  showDialog(<DetailsDialog />);
}

/** What is known of the study on the analysis board, with its rule and encoding to change. */
function DetailsDialog() {
  const study = shownStudy();
  const { source } = study;
  const note = useSignal("");
  /** The last change, which the file's other games can have too. */
  const offer = useSignal<{ revision: Revision; count: number } | null>(null);
  /** The choice on show while the file is read. */
  const pending = useSignal<string | null>(null);

  async function attempt(work: () => Promise<string>): Promise<void> {
    [note.value, offer.value] = ["", null];
    note.value = await work().catch((error) => t("changeFailed", { reason: error.message }));
    pending.value = null;
  }
  const change = (revision: Revision) =>
    attempt(async () => {
      if ("encoding" in revision) pending.value = revision.encoding;
      const refusal =
        "rule" in revision ? changeRule(revision.rule) : await changeEncoding(revision.encoding);
      const count =
        source && !refusal ? await countGamesOf(source.file, study.id).catch(() => 0) : 0;
      if (count > 0) offer.value = { revision, count };
      return refusal ?? "";
    });
  const changeOthers = (file: string, revision: Revision) =>
    attempt(async () => t("othersChanged", await reviseFile({ file, revision, except: study.id })));

  const [sample, offered] = [sampleOfStudy(study), offer.value];
  return (
    <Dialog title={t("details")} class="file-dialog">
      <Information study={study} />
      <Select
        label={gameT("rule")}
        value={study.rule}
        options={RULES}
        name={(rule) => gameT(rule)}
        onChange={(rule) => change({ rule })}
      />
      {source?.name && (
        <Select
          label={t("encoding")}
          value={pending.value ?? source.encoding ?? ""}
          options={[...new Set([source.encoding ?? "", ...Object.keys(ENCODINGS)])]}
          name={encodingName}
          onChange={(encoding) => encoding && change({ encoding })}
        />
      )}
      <div role="status">
        {source?.name && sample && <p class="help">{t("sample", { sample })}</p>}
        {note.value && <p>{note.value}</p>}
      </div>
      {source && offered && (
        <Button
          action={{
            label: t("changeOthers", { count: offered.count }),
            run: () => changeOthers(source.file, offered.revision),
          }}
        />
      )}
      <div class="dialog-buttons">
        <Button action={{ label: uiT("close"), run: closeDialog }} />
      </div>
    </Dialog>
  );
}

function Information({ study }: { study: Study }) {
  const { info = {}, source, size } = study;
  const stated = describeStatedResult(study);
  const rows = [
    [t("info_name"), info.name],
    [gameT("black"), info.black],
    [gameT("white"), info.white],
    [
      t("info_result"),
      stated ? [stated.headline, stated.detail].filter(Boolean).join(" · ") : info.result,
    ],
    [t("info_event"), info.event],
    [t("info_date"), info.date],
    [t("info_note"), info.note],
    [t("info_file"), source?.name],
    [t("info_rules"), info.rules],
    [gameT("size"), gameT("boardSize", { size })],
  ];
  return (
    <dl class="game-details">
      {rows.map(
        ([label, value]) =>
          value && (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

function encodingName(encoding: string): string {
  const tag = ENCODINGS[encoding];
  const user = tag && new Intl.DisplayNames(language.value, { type: "language" }).of(tag);
  return user ? `${encoding} · ${user}` : encoding || t("asStated");
}
