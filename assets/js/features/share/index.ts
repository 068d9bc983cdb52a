// Share: a link, the moves as text, files and pictures of whatever is on the board.

import "./style.css";
import type { Feature } from "../../shell/feature.ts";
import { showShare } from "./dialog.tsx";
import { t } from "./messages/index.ts";

export const feature: Feature = {
  menu: ({ game, ply }) => [
    { id: "share", label: t("share"), run: () => showShare({ game, ply }) },
  ],
};
