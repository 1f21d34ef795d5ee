"""Training, a stage at a time. Each stage is played in legs, and saved after each, so that it can resume."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

import torch

from assets_src.judge import league
from assets_src.judge.arena import Arena, Role, play_deals, role_from, shipped
from assets_src.judge.learner import Learner, Net
from assets_src.judge.people import RULE, Person, any_person
from assets_src.judge.rollout import estimate
from assets_src.judge.seating import Player, seated
from assets_src.judge.turns import GREEDY, MIXED, SOUND, TOLD
from assets_src.progress import progress
from game.bots.learned.master import MASTER_FILE
from game.bots.sharp import CHARACTERS
from game.coach.judge import SOUND_FILE, TOLD_FILE
from game.engine.rules import Rules

_TABLES, _MEMORY = 2048, 28  # a step is one turn at each table; a turn is learned this many steps later
_LEG, _SEATINGS = 2000, 8000  # steps, and the tables drawn for them
_EXPLOITING = 3000  # steps; against networks, whose turns take up steps too, four times as many
_TRIED = 120  # model people, among whom the hardest are found
_WARMTH = (0.03, 0.008)  # the Master's, at the start and at the end


class OtherRunError(Exception):
    """A checkpoint cannot be resumed with these arguments."""


class Stage(NamedTuple):
    name: str
    manner: int
    league: league.League | None  # None is `league.wary`, for the network that it starts from
    steps: int
    rate: float
    after: str | None = None  # the stage whose network it starts from
    file: Path | None = None  # where the game keeps its weights
    exploited: bool = False  # a rival learns beside it


STAGES = (
    Stage("first", SOUND, league.scripted, 4000, 2e-3),
    Stage("sound", SOUND, league.sound, 18_000, 8e-4, "first", None, True),
    Stage("wary", SOUND, None, 4000, 4e-4, "sound", SOUND_FILE),
    Stage("told", TOLD, league.told, 10_000, 8e-4, "sound", TOLD_FILE),
    Stage("master", MIXED, league.master, 24_000, 8e-4, "sound", MASTER_FILE, True),
)


def finished(folder: Path, name: str) -> Learner:
    saved, net = torch.load(folder / f"{name}.pt"), Net()
    net.load_state_dict(saved["states"][1])
    return Learner(next(stage.manner for stage in STAGES if stage.name == name), net)


def hardest(learner: Learner, seed: int, deals: int) -> list[Person]:
    """The quarter of many model people against three of whom the network leads the one-line rule by least."""
    random, roles, rules = Random(seed), [learner.role(False)], Rules(seats=4)

    def won(hero: Player, person: Person) -> float:
        tables = [
            seated(rules, [hero if at == seat else person for at in range(4)], seat) for seat in range(4)
        ]
        return float(play_deals(tables, roles, deals, seed).mean())

    people = [any_person(random, random.random()) for _ in range(_TRIED)]
    return sorted(people, key=lambda person: won(0, person) - won(RULE, person))[: _TRIED // 4]


def train(stage: Stage, folder: Path, seed: int, others: Sequence[Role] = ()) -> Learner:
    """`others` take the roles after the league's COPY. A run that resumes ends with the same weights."""
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)  # the processor is very slow with them
    torch.manual_seed(seed)
    start = finished(folder, stage.after).steady.requires_grad_(True) if stage.after else Net()
    learner, exploiter = Learner(stage.manner, start), Learner(GREEDY, start)
    parts = [part for each in (learner, exploiter) for part in (each.net, each.steady, *each.optimisers)]
    file, run, done = folder / f"{stage.name}.pt", [seed, stage.steps], 0
    if file.exists():
        saved = torch.load(file)
        if saved["run"] != run:
            raise OtherRunError(
                f"{file} is from a run with another seed or effort; remove it, or name another folder"
            )
        done = saved["done"]
        for part, state in zip(parts, saved["states"], strict=True):
            part.load_state_dict(state)
    tables = stage.league
    if not tables:
        before = Learner(stage.manner, start)
        tables = partial(league.wary, hardest(before, seed, 2 * stage.steps) if done < stage.steps else [])
    roles = [learner.role(True), exploiter.role(True), learner.role(False), *others]
    for leg in (done + _LEG * (number - 1) for number in progress(-((done - stage.steps) // _LEG))):
        random = Random(f"{seed}:{stage.name}:{leg}")
        steps = range(leg, min(leg + _LEG, stage.steps))
        seatings = [tables(random) for _ in range(_SEATINGS * len(steps) // _LEG + 100)]
        arena = Arena(seatings, roles, random.getrandbits(22), _TABLES, _MEMORY)
        for _ in range(_MEMORY - 1):
            arena.step()
        for step in steps:
            arena.step()
            part_done = step / stage.steps
            rate = stage.rate * min(1.02 - part_done, 0.05 + step / 200)
            warmth = _WARMTH[0] * (_WARMTH[1] / _WARMTH[0]) ** part_done
            learner.learn(arena.oldest(league.LEARNER), rate, warmth)
            if stage.exploited:
                exploiter.learn(arena.oldest(league.EXPLOITER), stage.rate, warmth)
        for each in (learner, exploiter):
            each.waiting.clear()  # as after a resume
        draft = file.with_suffix(".part")
        torch.save({"run": run, "done": steps.stop, "states": [part.state_dict() for part in parts]}, draft)
        draft.replace(file)
    return learner


def train_all(checkpoints: Path, folder: Path | None, effort: float, seed: int) -> None:
    for stage in STAGES:
        print(f"Stage: {stage.name}", flush=True)
        learner = train(stage._replace(steps=max(1, round(stage.steps * effort))), checkpoints, seed)
        if stage.file:
            file = folder / stage.file.name if folder else stage.file
            print(f"Wrote {file}: {file.write_bytes(learner.export()):,} bytes.")


def exploit(against: str, checkpoints: Path, effort: float, seed: int) -> None:
    """What it wins is a lower bound on how far three of that bot can be exploited, at the usual Classic table."""
    bots: dict[str, Sequence[Player]] = {"soft": league.SOFT, "sharp": CHARACTERS[:3]}
    rivals, steps = bots.get(against, (league.VICTIM,) * 3), _EXPLOITING * (1 if against in bots else 4)
    victim, tables = shipped(SOUND if against == "sound" else MIXED), partial(league.against, rivals)
    stage = Stage(f"against-{against}", GREEDY, tables, max(1, round(steps * effort)), 1.5e-3)
    fresh, random = role_from(train(stage, checkpoints, seed, [victim]).export(), GREEDY), Random(seed)
    seatings = [league.against(rivals, random, seat) for seat in range(4)]
    for seating in seatings:
        seating["whims"] = 0
    deals = max(100, round(200_000 * min(effort, 1)))
    won, error = estimate(play_deals(seatings, [fresh, fresh, fresh, victim], deals, seed))
    print(f"It takes {won:+.2f} ± {1.96 * error:.2f} chips a deal, over {deals:,} deals.")
