import { defineMessages } from "../../more-games/kit.ts";
import en from "./en.json" with { type: "json" };

export const t = defineMessages("features/go", en);
