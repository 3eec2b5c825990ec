"""How far a game that was pasted into a message reaches."""

import re
from itertools import islice, takewhile

from cornerman.sports.chess.notation.tokens import (
    Token,
    is_first_number,
    is_mistyped_move,
    move_number,
    tokenize,
)

# How far past a stray word the game is looked for.
_LOOKAHEAD_CHARACTERS = 400
_LOOKAHEAD_TOKENS = 40

# Fewer moves than this after some prose are a question about the game, not more of it.
_MOVES_THAT_RESUME = 3

_JOINING_WORD = re.compile(r"(?:or|and|then|vs|but|not|if|why|o|y|luego|pero|si)\W*", re.IGNORECASE)
_STRUCTURE = ("tag", "number", "move", "result")
_SPOKEN_MARKS = ("?", "!", "=", "~", "→")


def end_of_game(message: str, start: int) -> int:
    """Where the game that begins at `start` gives way to prose, or to the next game."""
    end = resumes_at = start
    depth = plies = 0
    previous = None
    number = 0

    for token in tokenize(message, start):
        restarts = token.kind == "tag" or (plies > 1 and not depth and is_first_number(token))
        if plies and restarts:
            break

        if token.kind == "word" and token.start >= resumes_at:
            if _is_a_move_gone_wrong(token, previous):
                end = token.start + len(token.text.rstrip("?!."))
            elif (resumed := _resumption(message, token, number, in_tags=not plies)) is None:
                break
            else:
                resumes_at = resumed

        if _belongs_to_the_game(token, depth):
            end = token.end

        if token.kind == "result" and not depth:
            break

        depth = max(depth + (token.kind == "open") - (token.kind == "close"), 0)
        plies += token.kind == "move"
        number = move_number(token.text) if token.kind == "number" and not depth else number
        previous = token

    return end


def _belongs_to_the_game(token: Token, depth: int) -> bool:
    """Whether the game may end on this token. The others are as likely to be the user's prose."""
    if token.kind == "nag":
        return token.text not in _SPOKEN_MARKS

    if token.kind == "close":
        return depth > 0

    return token.kind in ("tag", "move", "comment", "result") and token.text != "--"


def _is_a_move_gone_wrong(word: Token, previous: Token | None) -> bool:
    is_numbered = previous is not None and previous.kind == "number"
    return is_mistyped_move(word.text) or (is_numbered and word.text.isascii() and word.text != "I")


def _resumption(message: str, word: Token, number: int, *, in_tags: bool) -> int | None:
    """Where the game carries on after the stray words that begin with `word`, if it does."""
    window = tokenize(message, word.start, word.start + _LOOKAHEAD_CHARACTERS)
    ahead = list(islice(window, _LOOKAHEAD_TOKENS))

    words = list(takewhile(lambda token: token.kind not in _STRUCTURE, ahead))
    after = list(takewhile(lambda token: token.kind not in ("word", "tag"), ahead[len(words) :]))
    if len(words) == len(ahead):
        return None

    resumes_at = ahead[len(words)].start
    if in_tags and (not after or is_first_number(after[0])):
        return resumes_at

    return resumes_at if after and _carries_on(words, after, number) else None


def _carries_on(words: list[Token], after: list[Token], number: int) -> bool:
    if after[0].kind == "result":
        # "White resigns 1-0", and not "sadly I lost it 0-1".
        return len(words) <= 2

    after = list(takewhile(lambda token: not is_first_number(token), after))
    moves = sum(token.kind == "move" for token in after)
    next_number = next((move_number(each.text) for each in after if each.kind == "number"), None)
    is_in_step = next_number is not None and number <= next_number <= number + 2

    if moves and after[-1].kind == "result":
        return True

    stray = words[0].text
    if len(words) == 1 and stray.isascii() and not _JOINING_WORD.fullmatch(stray):
        return moves > 1 or (moves == 1 and is_in_step)

    return is_in_step and moves >= _MOVES_THAT_RESUME
