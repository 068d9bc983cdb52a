import { start } from "./shell/start.tsx";

// The bundles of Go and chess import these from this script.
export * from "./features/more-games/kit.ts";

// The first activity is the front page, and the header lists them in this order.
void start([
  import("./features/play/index.ts"),
  import("./features/lessons/index.ts"),
  import("./features/analysis/index.ts"),
  import("./features/editor/index.ts"),
  import("./features/explorer/index.ts"),
  import("./features/learn/index.ts"),
  import("./features/puzzles/index.ts"),
  import("./features/review/index.ts"),
  import("./features/friend/index.ts"),
  import("./features/sets/index.ts"),
  import("./features/progress/index.ts"),
  import("./features/library/index.ts"),
  import("./features/more-games/index.ts"),
  import("./features/files/index.ts"),
  import("./features/share/index.ts"),
]);
