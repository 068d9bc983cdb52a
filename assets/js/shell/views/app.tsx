import { Board } from "../../board/board.tsx";
import { emptyScene } from "../../board/scene.ts";
import { FIRST_GAME } from "../../game/game.ts";
import { openDialog } from "../../ui/dialog.tsx";
import { Notices } from "../../ui/notices.tsx";
import type { Feature } from "../feature.ts";
import { t } from "../messages/index.ts";
import { activity, screen } from "../navigation.ts";
import { hasEngineFailed } from "../runner.ts";
import { Header } from "./header.tsx";
import { Stage } from "./stage.tsx";
import { StatusLines } from "./status.tsx";

export function App({ features }: { features: Feature[] }) {
  const [open, shown] = [activity.value, screen.value];
  const gather = (kind: "menu" | "offer") =>
    open && shown && !shown.isSealed
      ? features.flatMap((feature) => feature[kind]?.(shown, open.id) ?? [])
      : [];
  return (
    <>
      <div class="page" data-activity={open?.id}>
        <Header />
        {!open && <Loading />}
        {open && shown && (
          <Stage id={open.id} screen={shown} extras={gather("menu")} offers={gather("offer")} />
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
        <Board size={size} scene={() => emptyScene(size)} describe={() => ""} onChoose={() => {}} />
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
