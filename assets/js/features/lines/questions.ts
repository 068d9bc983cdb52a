// Questions whose answers lie over the board: the threat, its defences, a balancing move, a proof.

import type { Proving } from "../../../wasm/gomoku_ai.js";
import { descriptionOf, keyOf, opponent, type Point, type Shown, sideAt } from "../../game/game.ts";
import type { Work } from "../../game/job.ts";
import { t as gameT } from "../../game/messages/index.ts";
import { formatOutlook } from "../../game/outlook.ts";
import { lineName, pointName } from "../../game/points.ts";
import { positionOf } from "../../game/position.ts";
import { PASS } from "../../game/schema.ts";
import { pointOf, requestFor } from "../../game/search.ts";
import { formatList } from "../../i18n/format.ts";
import { clearOverlay, type Overlay, overlay } from "../../shell/overlay.ts";
import { download } from "../../ui/download.ts";
import { t as uiT } from "../../ui/messages/index.ts";
import { remember } from "./memory.ts";
import { t } from "./messages/index.ts";
import { NOTHING } from "./result.ts";

export const QUESTIONS = ["threat", "defences", "balance", "balancePair", "prove"] as const;
export type Question = (typeof QUESTIONS)[number];

const THREAT_MS = 5000;
const PROVING_MS = 60_000;

const close = () => ({ id: "close", label: uiT("close"), run: clearOverlay });

function sidesOf({ game, ply }: Shown) {
  return { side: gameT(sideAt(game, ply)), other: gameT(opponent(sideAt(game, ply))) };
}

export function ask(question: Question, shown: Shown): void {
  const answers = {
    threat,
    defences,
    balance: (shown: Shown, work: Work) => balance(shown, work, false),
    balancePair: (shown: Shown, work: Work) => balance(shown, work, true),
    prove,
  };
  seek(question, shown, (work) => answers[question](shown, work));
}

function seek(question: Question, shown: Shown, find: (work: Work) => Promise<Overlay>): void {
  const action = () => ({ id: "cancel", label: uiT("cancel"), run: clearOverlay });
  clearOverlay();
  overlay.value = {
    status: () => ({ headline: t(`${question}Running`), isBusy: true, action: action() }),
    job: {
      key: `${question} ${keyOf(shown.game, shown.ply)}`,
      async run(work) {
        const answer = await find(work);
        work.deliver(() => (overlay.value = answer));
      },
    },
  };
}

/** The opponent's forced win if the side to move were to pass, or else the words that say why not. */
async function findThreat(shown: Shown, { pool, signal }: Work): Promise<Point[] | Overlay> {
  const request = requestFor(positionOf(shown.game, shown.ply), THREAT_MS);
  const passed = { ...request, isBlackTurn: !request.isBlackTurn };
  const { result, line } = await pool.solve(passed, { signal });
  if (result === "win") return line.map((cell) => pointOf(cell, shown.game.size));
  const key = result === "none" ? "noThreat" : "threatUnknown";
  return { status: () => ({ headline: t(key, sidesOf(shown)), action: close() }) };
}

async function threat(shown: Shown, work: Work): Promise<Overlay> {
  const line = await findThreat(shown, work);
  if (!Array.isArray(line)) return line;
  const detail = lineName(line, shown.game.size);
  return {
    status: () => ({ headline: t("threatens", sidesOf(shown)), detail, action: close() }),
    marks: { line: [PASS, ...line] },
  };
}

async function defences(shown: Shown, work: Work): Promise<Overlay> {
  const { game, ply } = shown;
  const line = await findThreat(shown, work);
  if (!Array.isArray(line)) return line;
  const [{ holding, unsettled }] = await work.pool.coach(
    descriptionOf(game, ply),
    ["defences"],
    work,
  );
  const names = (points: Point[]) => formatList(points.map((each) => pointName(each, game.size)));
  const doubt = () => (unsettled.length > 0 ? t("unsettled", { points: names(unsettled) }) : "");
  return {
    status: () => ({
      headline: t("defenceCount", { count: holding.length }),
      detail: [names(holding), doubt()].filter(Boolean).join(" · "),
      action: close(),
    }),
    marks: { rings: holding },
  };
}

async function balance(shown: Shown, work: Work, isPair: boolean): Promise<Overlay> {
  const { game, ply } = shown;
  const [found] = await work.pool.coach(descriptionOf(game, ply), [{ balance: { isPair } }], work);
  if (!found) return { status: () => ({ headline: t("noBalance"), action: close() }) };
  return {
    status: () => ({
      headline: t("mostEven", { moves: lineName(found.line, game.size) }),
      detail: formatOutlook(found.outlook, sideAt(game, ply)),
      action: close(),
    }),
    marks: { line: found.line },
  };
}

async function prove(shown: Shown, work: Work, earlier?: Proving): Promise<Overlay> {
  const { game, ply } = shown;
  const task = { prove: { timeMs: PROVING_MS, earlier: earlier?.file } };
  const [proving] = await work.pool.coach(descriptionOf(game, ply), [task], work);
  const { win, isGivenUp, openLines, file } = proving;
  if (win) {
    remember(shown, { ...NOTHING, proven: [win] });
    const outlook = { winChance: 1, winIn: win.winIn };
    const run = () => download(`${game.rule}.proof`, new Blob([Uint8Array.from(file)]));
    return {
      status: () => ({
        headline: t("proven", { outlook: formatOutlook(outlook, sideAt(game, ply)) }),
        detail: t("provenDetail", { point: pointName(win.point, game.size) }),
        action: { id: "save", label: t("saveProof"), run },
      }),
      marks: { hint: { point: win.point, isProven: true } },
      outlook,
    };
  }
  const run = () => seek("prove", shown, (work) => prove(shown, work, proving));
  return {
    status: () =>
      isGivenUp
        ? { headline: t("givenUp", sidesOf(shown)), detail: t("givenUpDetail"), action: close() }
        : {
            headline: t("unfinished"),
            detail: t("openLines", { count: openLines }),
            action: { id: "go-on", label: t("goOn"), run },
          },
  };
}
