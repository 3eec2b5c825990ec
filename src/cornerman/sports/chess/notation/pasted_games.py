"""How far a game that was pasted into a message reaches."""

import re
from itertools import islice, takewhile

from cornerman.sports.chess.notation.mentions import follows_a_question
from cornerman.sports.chess.notation.tokens import (
    Token,
    is_first_number,
    is_mistyped_move,
    numbered_ply,
    tokenize,
)

# How far past a doubtful token the game is looked for.
_LOOKAHEAD_CHARACTERS = 400
_LOOKAHEAD_TOKENS = 40

# Fewer moves than this after some prose are a question about the game, not more of it.
_MOVES_THAT_RESUME = 3

_JOINING_WORD = re.compile(r"(?:or|and|then|vs|but|not|if|why|o|y|luego|pero|si)\W*", re.IGNORECASE)
_END_OF_SENTENCE = re.compile(r"[.。]\s|\n\s*\n")
_LINE_END = re.compile(r"[ \r]*+$", re.MULTILINE)
_STRUCTURE = ("tag", "number", "move", "result")
_SPOKEN_MARKS = ("?", "!", "=", "~", "→")


def end_of_game(message: str, start: int) -> int:
    """Where the game that begins at `start` gives way to prose, or to the next game."""
    return _Paste(message, start).follow()


class _Paste:
    def __init__(self, message: str, start: int) -> None:
        self.message = message
        self.previous = Token("aside", "", start, start)
        self.end = start
        self.resumes_at = start
        self.depth = 0
        self.plies = 0

        self.due: int | None = None
        """The main line's next ply, once a move number has told it."""

    def follow(self) -> int:
        for token in tokenize(self.message, self.end):
            if self._is_past_the_game(token):
                break

            self._take(token)
            if token.kind == "result" and not self.depth:
                break

        return self.end

    def _is_past_the_game(self, token: Token) -> bool:
        if token.kind == "tag":
            return self.plies > 0

        if token.kind == "word":
            is_covered = token.start < self.resumes_at
            return not (is_covered or is_mistyped_move(token.text) or self._resumes_after(token))

        if self.depth or self.plies < 2 or token.kind not in ("number", "move"):
            return False

        return is_first_number(token) or self._opens_a_question(token)

    def _take(self, token: Token) -> None:
        is_mistyped = token.kind == "word" and is_mistyped_move(token.text)
        if is_mistyped:
            self.end = token.start + len(token.text.rstrip("?!."))
        elif self._may_end_on(token):
            self.end = token.end

        if token.kind in ("open", "close"):
            self.depth = self.depth + 1 if token.kind == "open" else max(self.depth - 1, 0)
        elif token.kind == "number" and not self.depth:
            self.due = numbered_ply(token.text)
        elif (token.kind == "move" or is_mistyped) and not self.depth:
            self.plies += 1
            self.due = None if self.due is None else self.due + 1

        self.previous = token

    def _may_end_on(self, token: Token) -> bool:
        """The other tokens, at the end of a game, are as likely to be the user's prose."""
        if token.kind == "nag":
            return token.text not in _SPOKEN_MARKS

        if token.kind == "close":
            return self.depth > 0

        return token.kind in ("tag", "move", "comment", "result") and token.text != "--"

    def _opens_a_question(self, token: Token) -> bool:
        """Whether a new line or sentence such as "12…d5?" or "Nf6 instead?" begins here."""
        gap = self.message[self.previous.end : token.start]
        if token.kind == "number":
            is_break = gap != " " and self.due is not None and numbered_ply(token.text) < self.due
        else:
            is_break = self.previous.kind != "number" and bool(_END_OF_SENTENCE.search(gap))

        if not is_break:
            return False

        ahead = self._ahead(token)
        run = list(takewhile(lambda each: each.kind != "word", ahead))
        is_asked = len(run) < len(ahead) or run[-1].text == "?"
        return is_asked and sum(each.kind == "move" for each in run) < _MOVES_THAT_RESUME

    def _resumes_after(self, word: Token) -> bool:
        """Whether the game carries on after the stray words that begin with `word`."""
        ahead = self._ahead(word)
        words = list(takewhile(lambda token: token.kind not in _STRUCTURE, ahead))
        rest = ahead[len(words) :]
        if not rest:
            return False

        self.resumes_at = rest[0].start
        if not self.plies and (rest[0].kind == "tag" or is_first_number(rest[0])):
            return True

        run = takewhile(lambda t: t.kind not in ("word", "tag") and not is_first_number(t), rest)
        return self._carries_on(words, list(run))

    def _carries_on(self, words: list[Token], run: list[Token]) -> bool:
        if not run or follows_a_question(self.message, run[0].start):
            return False

        if run[0].kind == "result":
            # "White resigns 1-0", and not "sadly I lost it 0-1".
            return len(words) <= 2

        moves = sum(token.kind == "move" for token in run)
        if moves and run[-1].kind == "result":
            return True

        stray = words[0].text
        if len(words) == 1 and stray.isascii() and not _JOINING_WORD.fullmatch(stray):
            ends_bare_list = self.due is None and bool(_LINE_END.match(self.message, run[0].end))
            stands_for_a_move = self.previous.kind == "number" or ends_bare_list
            return moves > 1 or stands_for_a_move or self._is_in_step(run)

        return moves >= _MOVES_THAT_RESUME and self._is_in_step(run)

    def _is_in_step(self, run: list[Token]) -> bool:
        """Whether the next move number is the one due, give or take a move lost in the words."""
        ply = next((numbered_ply(token.text) for token in run if token.kind == "number"), None)
        return ply is not None and self.due is not None and self.due <= ply <= self.due + 3

    def _ahead(self, token: Token) -> list[Token]:
        window = tokenize(self.message, token.start, token.start + _LOOKAHEAD_CHARACTERS)
        return list(islice(window, _LOOKAHEAD_TOKENS)) or [token]
