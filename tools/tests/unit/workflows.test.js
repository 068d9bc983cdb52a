import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { parse } from "yaml";

/** @param {string} path From the repository's root. */
const readWorkflow = (path) =>
  parse(readFileSync(new URL(`../../../${path}`, import.meta.url), "utf8"));

/** Whether a job or a step always runs, and fails the workflow if it fails. */
const isStrict = (part) => !("if" in part || "continue-on-error" in part);

/** Whether the job passes only if the checks do, in its own steps or in a workflow that it calls. */
function runsTheChecks(job) {
  if (!isStrict(job)) return false;
  return job.uses
    ? Object.values(readWorkflow(job.uses).jobs).some(runsTheChecks)
    : job.steps.some((step) => step.run === ".ci/run" && isStrict(step));
}

test("every job that builds the page sets up Node first", () => {
  const jobs = ["pages", "test"].flatMap((name) =>
    Object.values(readWorkflow(`.github/workflows/${name}.yml`).jobs),
  );
  const builds = ({ run = "" }) => /tools\.build|\.ci\/run/.test(run);
  const building = jobs.filter(({ steps }) => steps?.some(builds));
  assert.equal(building.length, 2);
  for (const { steps } of building) {
    const earlier = steps.slice(0, steps.findIndex(builds));
    assert.ok(earlier.some(({ uses }) => uses?.startsWith("actions/setup-node@")));
  }
});

test("Pages deploys only after the checks have passed", () => {
  const { jobs } = readWorkflow(".github/workflows/pages.yml");
  const deploying = Object.values(jobs).filter((job) =>
    job.steps?.some((step) => step.uses?.startsWith("actions/deploy-pages@")),
  );
  assert.equal(deploying.length, 1);
  const [deploy] = deploying;
  assert.ok(isStrict(deploy), "a condition could let it run after a failure");
  assert.ok([deploy.needs].flat().some((name) => runsTheChecks(jobs[name])));
});
