import json
import re
import shlex
from pathlib import Path
from random import Random

import pytest

from quizgen.bank.catalog import load_catalog
from quizgen.bank.drawing.exercises import freeze
from quizgen.bank.drawing.variants import draw_variant
from quizgen.solving.givens import example, read_givens, split_arguments
from quizgen.solving.worked import solve

LOGS = Path(__file__).parents[1] / "data/logs"
EXPECTED = json.loads((LOGS / "expected.json").read_text())
CATALOG = load_catalog()
LESSON = "losses=0.40,0.38,0.37,0.375,0.373,0.372,0.38,0.39"


def outcome(result):
    assert result.exit_code == 0, result.stderr
    found = re.search(r"Stop: (?:after epoch )?(\w+).*Best: epoch (\d+)", result.stdout, re.DOTALL)
    return found[1], found[2]


@pytest.mark.parametrize("folder", [LOGS, LOGS / "stopped-patience3"])
@pytest.mark.parametrize(("run", "file"), [(run, file) for run in EXPECTED for file in run["files"]])
def test_real_logs_keep_their_own_epoch_numbers(quizgen, folder, run, file):
    wanted = str(int(run["patience3_stop_epoch"])), str(int(run["patience3_best_epoch"]))
    for rule in ([], [f"rule={run['rule']}"]):
        assert (
            outcome(quizgen("solve", "patience-stop", f"log={folder / file}", "patience=3", *rule)) == wanted
        )


def test_a_log_may_be_given_bare_or_as_the_losses(quizgen):
    log = LOGS / "keras-csvlogger.csv"
    for argument in (log, f"losses={log}"):
        assert outcome(quizgen("solve", "patience-stop", argument, "patience=3")) == ("9", "6")


def test_a_log_saved_by_a_spreadsheet_reads_the_same(quizgen):
    Path("log.csv").write_text("\ufeffRun 7\n\nEpoch;Val_Loss\n1;0,5\n\n2;0,4\n3;0,45\n", encoding="utf-8")
    assert outcome(quizgen("solve", "patience-stop", "log.csv", "patience=1")) == ("3", "2")


@pytest.mark.parametrize(
    ("rule", "wanted"), [("keras", ("never", "7")), ("transformers", ("3", "3")), ("sklearn-mlp", ("4", "4"))]
)
def test_libraries_differ_on_a_creeping_loss(quizgen, rule, wanted):
    losses = "losses=0.500 0.494 0.488 0.482 0.476 0.470 0.464 0.458"
    assert (
        outcome(quizgen("solve", "patience-stop", losses, "patience=2", "min_delta=0.01", f"rule={rule}"))
        == wanted
    )


def test_a_gain_of_exactly_min_delta_earns_a_warning(quizgen):
    result = quizgen("solve", "patience-stop", "losses=0.31,0.30", "patience=1", "min_delta=0.01")
    assert "equals min_delta exactly at epoch 2" in result.stdout


@pytest.mark.parametrize("weights", ["w=1.5,-2", "w=[1.5, -2]", "w=1,5; −2", "w=1,5 -2", "W=(3/2, -2)"])
def test_a_list_may_be_written_in_many_ways(quizgen, weights):
    assert "Answer: 6.25" in quizgen("solve", "penalty-value", weights).stdout


@pytest.mark.parametrize("weights", ["w=1,2,2", "w=1, 2, 2", "w=1 2 2", "w=1.0,2.0, 2", "w=1,0 2,0 2"])
def test_a_comma_between_digits_separates_unless_something_else_does(quizgen, weights):
    assert "Answer: 9" in quizgen("solve", "penalty-value", weights).stdout


def test_greek_names_and_defaults_serve(quizgen):
    shown = quizgen("solve", "decay-fraction", "λ=3", "γ=5", "w*=2").stdout
    assert re.search(r"Answer: 0\.38\s+[^\n]*0\.375", shown)  # as asked, and then unrounded


@pytest.mark.parametrize("id_", CATALOG.entries)
def test_the_suggested_command_gives_the_generated_keys(id_):
    entry = CATALOG.entry(id_)
    for seed in range(3):
        variant = draw_variant(entry, Random(seed))
        texts = split_arguments(shlex.split(example(variant))[3:], entry.givens)
        solved, drawn = solve(entry, read_givens(entry, texts, {}, "en"), "en"), freeze(variant, "en")
        assert solved.givens == drawn.givens
        assert [p.key for p in solved.parts if not p.options] == [p.key for p in drawn.parts if not p.options]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["patience-stp"], "did you mean “patience-stop”"),
        (["patience-stop"], "quizgen solve patience-stop patience="),
        (["patience-stop", "2"], "not NAME=VALUE"),
        (["patience-stop", LESSON, "patiense=2"], "did you mean “patience”"),
        (["patience-stop", LESSON, "patience=2", "patience=3"], "twice"),
        (["patience-stop", LESSON, "patience=two or three"], "patience:"),
        (["patience-stop", LESSON, "patience=0"], "patience >= 1"),
        (["patience-stop", LESSON, "patience=2", "rule=torch"], "Choose from course"),
        (["patience-stop", "losses=0,4,0,38", "patience=2"], "decimal marks"),
        (["patience-stop", "absent.csv", "patience=2"], "Cannot read absent.csv"),
        (["patience-stop", LOGS / "keras-history.json", "patience=2", "metric=f1"], "the log has loss"),
        (["decay-fraction", "lambda=1", "gamma=-1", "w_star=1"], "must not be negative"),
    ],
)
def test_bad_arguments_get_their_cause(quizgen, arguments, cause):
    result = quizgen("solve", *arguments)
    assert result.exit_code == 1
    assert cause in result.stderr


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.csv", "epoch,val_loss\n0,0.5\n1,nan\n", "no finite number"),
        ("a.csv", "epoch,val_loss\n0,0.5\n1,0.4\n0,0.6\n", "more than one run"),
        ("a.csv", "epoch,val_loss\n0,0,5\n", "more cells than the header"),
        ("a.csv", "a,b\n1,2\n", "not a training log"),
        ("a.json", "[" * 100_000, "not valid JSON"),
        ("a.json", "3", "not a training log"),
    ],
    ids=range(6),
)
def test_a_bad_log_gets_its_cause(quizgen, name, text, cause):
    Path(name).write_text(text)
    assert cause in quizgen("solve", "patience-stop", name, "patience=1").stderr


def test_a_rounded_answer_comes_with_its_digits(quizgen):
    result = quizgen("solve", "decay-step", "w=0.02", "gradient=0.003", "eta=0.001", "gamma=0.0001")
    assert "Before rounding: 0.019996998" in result.stdout


@pytest.mark.parametrize(
    ("id_", "name", "value"),
    [
        ("patience-stop", "first_epoch", "-1"),
        ("stop-criteria", "first_epoch", "-1"),
        ("patience-accuracy", "accuracies", "-0.5,0.6,0.5"),
        ("curves-read", "acceptable", "-1"),
        ("error-per-example", "validation_size", "2.5"),
        ("choose-by-validation", "sizes", "-1,2,4"),
        ("choose-by-validation", "tests", "-0.1,0.2,0.3"),
        ("choose-lambda", "lambdas", "-1,1,2,3,4"),
        ("choose-lambda", "fold1", "-1,1,2,3,4"),
        ("which-model", "w_a", "1"),
        ("which-model", "loss_b", "-1"),
        ("penalty-prefers", "w_a", "1,2"),
        ("library-conventions", "n", "2.5"),
        ("penalty-prior", "n", "2.5"),
        ("steps-and-strength", "tau", "2.5"),
        ("data-roles", "jobs", "1,1,1,1"),
    ],
)
def test_meaningless_numbers_get_no_answer(quizgen, id_, name, value):
    command = shlex.split(example(draw_variant(CATALOG.entry(id_), Random(0))))[1:]
    assert quizgen(*command).exit_code == 0
    result = quizgen(*(f"{name}={value}" if word.startswith(f"{name}=") else word for word in command))
    assert (result.exit_code, result.stdout, "does not hold" in result.stderr) == (1, "", True)


@pytest.mark.parametrize(
    ("argument", "cause"),
    [("first_epoch=-1", "0 or more"), ("first_epoch=0.5", "whole number"), ("metric=acc", "Add log=FILE")],
)
def test_typed_values_under_a_rule_refuse_what_has_no_meaning(quizgen, argument, cause):
    result = quizgen("solve", "patience-stop", LESSON, "patience=2", "rule=keras", argument)
    assert (result.exit_code, cause in result.stderr) == (1, True)


@pytest.mark.parametrize(
    ("text", "cause"), [("epoch,val_loss\n", "from 1 to"), ("val_loss,epoch\n0.5,0\n0.4\n", "epoch is “”")]
)
def test_a_log_cut_short_is_refused_for_what_it_lacks(quizgen, text, cause):
    Path("log.csv").write_text(text)
    assert cause in quizgen("solve", "patience-stop", "log.csv", "patience=1").stderr


@pytest.mark.parametrize(
    ("arguments", "stop", "best"),
    [
        ("accuracy.csv patience=2 metric=val_accuracy", "epoch 4", "epoch 2"),
        ("keras-every-second.csv patience=2 rule=keras", "epoch 7", "epoch 3"),
        ("keras-every-second.csv patience=1 start_from_epoch=4", "epoch 7", "epoch 5"),
        ("keras-every-second.json patience=3 rule=keras", "epoch 7", "epoch 1"),
        ("trainer_state.json patience=2 rule=transformers", "step 250", "step 150"),
        ("tensorboard.csv patience=2", "step 20", "step 10"),
        ("keras-console.txt patience=1", "epoch 3", "epoch 2"),
    ],
)
def test_a_log_is_read_in_its_own_direction_and_numbering(quizgen, arguments, stop, best):
    name, *rest = arguments.split()
    shown = quizgen("solve", "patience-stop", f"log={LOGS / name}", *rest).stdout
    assert re.findall(r"(?:Stop: after|Best:) (\w+ \d+)", shown) == [stop, best]


@pytest.mark.parametrize(
    ("name", "text", "more", "stop", "best"),
    [
        (
            "a.json",
            '{"loss": [9, 8, 7, 6, 5, 4, 3, 2, 1, 1], "val_loss": [1, 2]}',
            [],
            "validation 2",
            "validation 1",
        ),
        ("a.csv", "epoch,step,val_loss\n0,9,0.5\n0,19,0.4\n1,29,0.6", [], "step 29", "step 19"),
        ("a.csv", "loss,val_loss\n1,\n1,0.5\n1,\n1,0.6", [], "epoch 3", "epoch 1"),
        ("tag-epoch_accuracy.csv", "Wall time,Step,Value\n1,0,0.5\n2,1,0.7\n3,2,0.6", [], "step 2", "step 1"),
        ("a.csv", "epoch,val_score\n1,5\n2,7\n3,6", ["metric=val_score", "mode=max"], "epoch 3", "epoch 2"),
        (
            "a.log",
            "Epoch [1/9] Train Loss: 1, Val Loss: 0.5\nEpoch [2/9] Train Loss: 1, Val Loss: 0.6",
            [],
            "epoch 2",
            "epoch 1",
        ),
        (
            "a.txt",
            "{'eval_loss': 0.5, 'epoch': 1.0}\n{'loss': 1, 'epoch': 1.5}\n{'eval_loss': 0.6, 'epoch': 2.0}",
            [],
            "epoch 2",
            "epoch 1",
        ),
        (
            "a.txt",
            "[0]\tvalidation_0-auc:0.7\n[1]\tvalidation_0-auc:0.6",
            ["metric=validation_0-auc"],
            "epoch 1",
            "epoch 0",
        ),
        (
            "a.txt",
            "Epoch 1/2\n\x1b[1m5/5\x1b[0m\b\b\r - val_loss: 5e-1\nEpoch 2/2\n - val_loss: 0.6",
            [],
            "epoch 2",
            "epoch 1",
        ),
    ],
    ids=range(9),
)
def test_other_logs_are_read_so_too(quizgen, name, text, more, stop, best):
    Path(name).write_text(text, "utf-16")
    shown = quizgen("solve", "patience-stop", name, "patience=1", *more).stdout
    assert re.findall(r"(?:Stop: after|Best:) (\w+ \d+)", shown) == [stop, best]


def columns_of(*runs):
    heads = [f'"{run} - val/loss{end}"' for run in runs for end in ("", "__MIN", "__MAX")]
    rows = [",".join([str(step), *[loss] * len(heads)]) for step, loss in enumerate(["0.5", "0.4", "0.6"])]
    return "\n".join([",".join(['"Step"', *heads]), *rows])


@pytest.mark.parametrize(
    ("text", "more", "best"),
    [
        (columns_of("brisk-sun-7"), [], "step 1"),
        (columns_of("acc - run"), ["metric=val/loss"], "step 1"),
        (columns_of("one", "two"), ["metric=two - val/loss"], "step 1"),
        ("epoch,  metrics/mAP50(B)\n1,0.5\n2,0.7\n3,0.6", ["metric=metrics/mAP50(B)"], "epoch 2"),
        ("epoch,metrics/mAP50-95(B)\n1,0.5\n2,0.7\n3,0.6", ["metric=metrics/mAP50-95(B)"], "epoch 2"),
    ],
    ids=range(5),
)
def test_a_metric_is_known_beside_a_runs_name_or_a_threshold(quizgen, text, more, best):
    Path("a.csv").write_text(text)
    assert f"Best: {best}" in quizgen("solve", "patience-stop", "a.csv", "patience=1", *more).stdout


def test_an_export_of_two_runs_asks_which_is_meant(quizgen):
    Path("a.csv").write_text(columns_of("one", "two"))
    assert "two_val_loss" in quizgen("solve", "patience-stop", "a.csv", "patience=1").stderr


@pytest.mark.parametrize("metric", ["val_score", "neg_log_loss"])
def test_a_metric_of_unknown_direction_asks_for_the_mode(quizgen, metric):
    Path("a.csv").write_text(f"epoch,{metric}\n1,5\n2,7\n")
    assert "mode=max" in quizgen("solve", "patience-stop", "a.csv", "patience=1", f"metric={metric}").stderr


def test_an_entry_about_losses_refuses_an_accuracy(quizgen):
    result = quizgen("solve", "stop-criteria", LOGS / "accuracy.csv", "metric=val_accuracy")
    assert "lower is better, and val_accuracy is not" in result.stderr


def test_a_default_that_the_numbers_break_is_a_refusal(quizgen):
    result = quizgen("solve", "steps-and-strength", "eta=0.1", "gamma=0")
    assert (result.exit_code, "must be positive" in result.stderr) == (1, True)


def test_a_logs_guessed_encoding_is_named(quizgen):
    Path("log.csv").write_text("epoch,val_loss,заметка\n1,0.5,начало\n2,0.6,хуже\n", "koi8-r")
    printed = " ".join(quizgen("solve", "patience-stop", "log=log.csv", "patience=1").stdout.split())
    assert "In koi8-r it reads “epoch,val_loss,заметка;" in printed
