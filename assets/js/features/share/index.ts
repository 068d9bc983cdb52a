// Share: a link, the moves as text, files and pictures of whatever is on the board.

import "./style.css";
import type { Feature } from "../../shell/feature.ts";
import { showShare } from "./dialog.tsx";
import { t } from "./messages/index.ts";

export { Copyable } from "./dialog.tsx";
export { t as shareT };

export const feature: Feature = {
  menu: ({ game, ply, shared }) => [
    { id: "share", label: t("share"), run: () => showShare(shared ?? { game, ply }) },
  ],
};
