import { Board } from "../../board/board.tsx";
import { pictureOf } from "../../board/paint.ts";
import { emptyScene } from "../../board/scene.ts";
import { FIRST_GAME } from "../../game/game.ts";
import { openDialog } from "../../ui/dialog.tsx";
import { Notices } from "../../ui/notices.tsx";
import type { Feature } from "../feature.ts";
import { t } from "../messages/index.ts";
import { activity, otherFrame, screen } from "../navigation.ts";
import { hasEngineFailed } from "../runner.ts";
import { frameOf } from "./gomoku-frame.tsx";
import { Header } from "./header.tsx";
import { Stage } from "./stage.tsx";
import { StatusLines } from "./status.tsx";

export function App({ features }: { features: Feature[] }) {
  const [open, shown] = [activity.value, screen.value];
  const frame = shown ? frameOf(shown) : otherFrame.value;
  const gather = (kind: "menu" | "offer") =>
    open && shown && !shown.isSealed
      ? features.flatMap((feature) => feature[kind]?.(shown, open.id) ?? [])
      : [];
  return (
    <>
      <div class="page" data-activity={open?.id}>
        <Header frame={frame} />
        {!open && <Loading />}
        {open && frame && (
          <Stage id={open.id} frame={frame} extras={gather("menu")} offers={gather("offer")} />
        )}
        {open?.Page && (
          <main class="whole-page">
            <Notices />
            <open.Page />
          </main>
        )}
      </div>
      {openDialog.value}
    </>
  );
}

function Loading() {
  const { size } = FIRST_GAME;
  const hasFailed = hasEngineFailed.value;
  const status = { headline: t(hasFailed ? "engineFailed" : "loading"), isBusy: !hasFailed };
  return (
    <main class="stage">
      <div class="board-area">
        <Board
          size={size}
          picture={() => pictureOf(emptyScene(size))}
          describe={() => ""}
          onChoose={() => {}}
        />
      </div>
      <div class="panel">
        <div class="summary card">
          <StatusLines status={status} />
        </div>
        <Notices />
      </div>
    </main>
  );
}
