"""The teacher and the student, at a size that takes a minute."""

import importlib.util
import json
import subprocess
import sys
import unittest

from scratch import ScratchTest

from tools.build.host import ROOT


def output(*command):
    done = subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True)
    return [json.loads(line) for line in done.stdout.splitlines()]


def gomoku(*arguments):
    return output("cargo", "run", "--quiet", "--bin=gomoku", "--", *arguments, "--json")


def distil(*arguments):
    return output(sys.executable, "-m", "tools.distil", *arguments)


@unittest.skipUnless(importlib.util.find_spec("torch"), "needs PyTorch")
class DistilTest(ScratchTest):
    def setUp(self):
        super().setUp()
        self.games, self.arrays = self.root / "games", self.root / "arrays"
        gomoku("selfplay", self.games, "--games=60", "--nodes=100")
        gomoku("positions", self.games, "--out", self.arrays)

    def test_the_engine_computes_what_the_student_learned(self):
        from tools.distil.arrays import Layout, Sheet
        from tools.distil.student import Student

        young, weights = self.root / "young", self.root / "weights"
        gomoku("train", self.games, "--out", young, "--from-scratch", "--epochs=1", "--rate=1e-9")
        short = ["--positions=3200", "--batch=32"]
        losses = distil("fit", self.arrays, "--out", weights, "--weights", young, *short)
        self.assertLess(losses[9]["policy"], losses[0]["policy"] - 0.3)

        student = Student(Layout.read(self.arrays)).eval()
        student.load(weights / "student.pt")
        sheets = Sheet.all(self.arrays, "held-out")
        batches = [batch for sheet in sheets for batch in sheet.in_order(1000)]
        batches = [each._replace(policy_weight=each.policy_weight * 0 + 1) for each in batches]
        unchanged = ["--weights", weights, "--epochs=1", "--rate=1e-9"]
        epoch = gomoku("train", self.games, "--out", self.root / "again", *unchanged)[0]
        for name in ("value", "policy"):
            total = sum(student.losses(each)[name].item() * len(each.cells) for each in batches)
            mean = total / sum(map(len, sheets))
            self.assertAlmostEqual(epoch["heldOut"][name], mean, delta=0.02 * mean)

    def test_a_student_that_learns_nothing_keeps_the_weights_that_it_started_from(self):
        shipped, copied = ROOT / "rust-ai/weights", self.root / "copied"
        idle = ["--positions=32", "--batch=32", "--rate=0"]
        distil("fit", self.arrays, "--out", copied, "--weights", shipped, *idle)
        for name in ("freestyle.bin", "standard.bin", "renju.bin", "caro.bin"):
            self.assertEqual((copied / name).read_bytes(), (shipped / name).read_bytes(), name)

    def test_a_channel_that_could_wrap_is_stored_smaller_and_plays_the_same(self):
        import torch

        from tools.distil import losses, weights_file
        from tools.distil.arrays import Layout, Sheet

        layout = Layout.read(self.arrays)
        student = weights_file.read(layout, ROOT / "rust-ai/weights").eval()
        student.origin *= 1.25
        student.origin_threshold *= 1.25
        self.assertLess(student.channel_scales().min(), 0.9)
        weights_file.write(student, layout, self.root)
        stored = weights_file.read(layout, self.root).eval()
        self.assertEqual(stored.channel_scales().min(), 1)

        batch = next(Sheet.all(self.arrays, "training")[0].in_order(200))
        with torch.no_grad():
            (value, moves, _), (new_value, new_moves, _) = student(batch), stored(batch)
        chances = [losses.log_chances(each, batch).exp() for each in (moves, new_moves)]
        self.assertLess((value - new_value).abs().mean(), 0.05)
        self.assertLess((chances[0] - chances[1]).abs().sum(1).mean(), 0.05)

    def test_labels_keep_the_positions_and_are_the_teachers_own(self):
        from tools.distil.arrays import CANDIDATE, Layout, Sheet
        from tools.distil.teacher import Teacher

        teacher_file, labelled = self.root / "teacher/teacher.pt", self.root / "labelled"
        for sheet in Sheet.all(self.arrays, "training") + Sheet.all(self.arrays, "held-out"):
            sheet.path.write_bytes(sheet.path.read_bytes()[: 64 * sheet.row_bytes])
        distil("teach", self.arrays, "--out", teacher_file.parent, "--positions=8", "--batch=4")
        distil("label", self.arrays, "--out", labelled, "--teacher", teacher_file)

        teacher = Teacher(Layout.read(labelled))
        teacher.load(teacher_file)
        before, after = (
            next(Sheet.all(each, "training")[0].in_order(64)) for each in (self.arrays, labelled)
        )
        self.assertTrue(before.cells.clamp(max=CANDIDATE).equal(after.cells.clamp(max=CANDIDATE)))
        losses = teacher.losses(after)
        self.assertLess(losses["value"].item() + losses["policy"].item(), 1e-3)
        self.assertGreater(teacher.losses(before)["policy"].item(), 1)
