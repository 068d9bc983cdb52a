import assert from "node:assert/strict";
import { pointIndex, position } from "../../node/positions.js";
import { readData } from "../public-data.js";

/** Holds `search` to the right answer in each position that other programs get wrong. */
export async function assertNoFaults(search) {
  for (const fault of readData("faults.jsonl")) {
    const { id, size = 15, play, avoid = [] } = fault;
    const request = position(fault);
    if (fault.error) {
      await assert.rejects(async () => search(request), { name: "Error" }, id);
      continue;
    }
    const { r, c, winIn } = await search(request);
    const isChosen = (name) => pointIndex(name, size) === r * size + c;
    assert.equal(request.cells[r * size + c], 0, id);
    assert.ok((!play || play.some(isChosen)) && !avoid.some(isChosen), `${id}: played ${r},${c}`);
    if (fault.wins) assert.ok(winIn > 0, `${id}: no win`);
    if (fault.no_win) assert.ok(!(winIn > 0), `${id}: a false win`);
  }
}
