import { setImmediate as settle } from "node:timers/promises";
import { expect, test } from "vitest";
import { catchingUp, createQueue, oneAtATime } from "./scheduling";

test("any number of calls during a run cause one more run", async () => {
  const finishers: (() => void)[] = [];
  const request = oneAtATime(() => new Promise((finish) => finishers.push(finish)));
  request();
  request();
  request();
  expect(finishers).toHaveLength(1);
  finishers[0]?.();
  await settle();
  expect(finishers).toHaveLength(2);
  finishers[1]?.();
  await settle();
  expect(finishers).toHaveLength(2);
  request();
  expect(finishers).toHaveLength(3);
});

test("a queue keeps its order, and goes on after a failure", async () => {
  const inTurn = createQueue();
  const done: string[] = [];
  const slow = inTurn(async () => {
    await settle();
    done.push("slow");
    throw new Error("failed");
  });
  const quick = inTurn(() => done.push("quick"));
  await expect(slow).rejects.toThrow("failed");
  await quick;
  expect(done).toEqual(["slow", "quick"]);
});

test("catching up settles only after the last run that was wanted", async () => {
  const finishers: (() => void)[] = [];
  const { request, settled } = catchingUp(() => new Promise((finish) => finishers.push(finish)));
  await settled();
  request();
  let isSettled = false;
  void settled().then(() => (isSettled = true));
  request();
  finishers[0]?.();
  await settle();
  expect(isSettled).toBe(false);
  finishers[1]?.();
  await settle();
  expect(isSettled).toBe(true);
});
