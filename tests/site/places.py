"""A program for the page, which makes `places`: a route to every scene."""

PLACES = """
from nimgame.arcade.endless import Round
from nimgame.arcade.slips import last_slip
from nimgame.arcade.tricks import Trick
from nimgame.gui.scenes.base import _BUILDERS
from nimgame.gui.state.routes import *
from nimgame.match.presets import PRESETS
from nimgame.school.hand_ins import find_lines
from nimgame.school.lessons import LESSONS
from nimgame.storage.rounds import SavedRun

def played(match, first=0):
    match.decide(first)
    while match.winner is None:
        moves = match.position.legal_moves()
        match.play_computer() if match.seat else match.play(next(moves))
    return match

setup, campaign, player = PRESETS["123"].setup(), app.scene.campaign, app.scene.context.player
round_ = Round(0, Trick("set:1,3,4"), losses=2)
lost, path = played(round_.deal(1)), played(Match(replace(setup, board="track")))
SavedRun.of_endless(app.store, player, 9).keep(round_, lost)
from nimgame.arcade.ladder import deal
boss = played(deal(campaign, campaign.stages[4], 0))
review = to_match(lost)
app.store.remember("address", "https://example.org/")
places = [
    ToIntro(), ToSetup(setup), ToGuide(ToSetup(setup)), ToInvent(setup, ToIntro()),
    *(ToPlay(Match(it.setup())) for it in PRESETS.values()), ToGameOver(lost), ToGameOver(path),
    review, ToRetry(lost, 0, review), ToTrial(setup, player, ToIntro()), ToGameOver(boss),
    ToThinking(Match(replace(PRESETS["kayles"].setup(), last_wins=False)), ToIntro()),
    ToSlip(boss, last_slip(boss.deal.start, boss.moves, 0)), ToLadder(), ToStage(1), ToEnding(),
    *(ToPractice(campaign.stages[n], step, ToStage(1)) for n, step in [(1, 3), (3, 2), (15, 0)]),
    ToArcade(), ToEndless(), ToEndless(9), ToToday(), ToDaily(date.today(), 2),
    ToReplay("half+upto:2/wins/2", ToIntro()), ToRoundLost(lost, ToIntro(), "1", 2),
    ToCracked("upto:2/wins/1", ToIntro()), ToTricks(player, ToIntro()), ToLobby(), ToRush(),
    ToMachine(), ToMachineSetup(), ToRecords(), ToWho(ToIntro()), ToHandIn(ToIntro()),
    ToTeachers(), ToLesson(LESSONS["race"]), ToShare("A", {"stage": "1"}, ToIntro()), ToClass(),
    ToClassList("Ada,Reed\\nNoor,Aziz"), ToReceipt(find_lines("NIMX2-AAAA")),
]
"""
