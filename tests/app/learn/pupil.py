"""Does a task by logic, knowing only what the board shows and which cells are asked about."""

from dataclasses import replace

from game.app.controls.commands import Command, Intent
from game.app.learn.tasks import Aim
from game.engine.moves import Action, Move
from game.engine.work import finish
from game.solver.analysis import analyse


def next_move(position, aim, asked):
    certain = finish(analyse(position))
    to_flag = [Move(Action.FLAG, cell) for cell in certain.mines if cell not in position.flags | position.defused]
    to_dig = [Move(Action.FLAG if cell in position.flags else Action.DIG, cell) for cell in certain.safe]
    moves = [move for move in to_flag + to_dig if not asked or move.cell in asked]
    if aim is Aim.CHORD and not (asked and moves):
        for cell, clue in enumerate(position.clues):
            covered = {near for near in position.grid.neighbours[cell] if position.clues[near] is None}
            if clue == len(covered & position.flags) < len(covered):
                return Move(Action.CHORD, cell)
    return moves[0]


def press(practice, move):
    practice.move_maker.act(Intent(Command.FLAG if move.action is Action.FLAG else Command.DIG, move.cell))


def solve(practice):
    exercise = practice.task.exercise
    for _ in range(100):
        if practice.solved:
            return
        position = practice.session.game.position()
        position = replace(position, defused=position.defused | exercise.flags & exercise.layout.mines)
        press(practice, next_move(position, practice.task.aim, exercise.targets))
