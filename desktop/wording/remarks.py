"""What the rivals say at notable moments. No line tells of a mission, a plan or the score."""

from ai.bots.styles.style import PlayStyle
from desktop.ui.language import translator
from engine.lookahead.moments import Moment

tr = translator("Remarks")


def remark(style: PlayStyle | None, moment: Moment) -> str:
    """Returns a rival's words, or those of a computer player that has no style."""
    lines = {
        PlayStyle.TRACKS: {
            Moment.FORESTALLS: tr("Too slow, my dear."),
            Moment.FORESTALLED: tr("Overtaken? Me?"),
            Moment.FLAWLESS: tr("Perfect, and at full speed."),
            Moment.FINISHES_CITY: tr("Finished. What's next?"),
            Moment.LOSES_TURN: tr("I do hate standing still."),
            Moment.GOES_FIRST: tr("Do try to keep up."),
        },
        PlayStyle.CITIES: {
            Moment.FORESTALLS: tr("That town couldn't wait for you."),
            Moment.FORESTALLED: tr("I had plans drawn for that town."),
            Moment.FLAWLESS: tr("Not a brick wasted."),
            Moment.FINISHES_CITY: tr("Now that is what I call a city."),
            Moment.LOSES_TURN: tr("Even masons have a day off."),
            Moment.GOES_FIRST: tr("Good foundations pay."),
        },
        PlayStyle.SEA: {
            Moment.FORESTALLS: tr("You missed the tide."),
            Moment.FORESTALLED: tr("There goes the wind from my sails."),
            Moment.FLAWLESS: tr("Hold empty, and all shipshape."),
            Moment.FINISHES_CITY: tr("You can see those lights from the sea."),
            Moment.LOSES_TURN: tr("Becalmed. It will pass."),
            Moment.GOES_FIRST: tr("A fair wind at last."),
        },
        PlayStyle.BLOCKING: {
            Moment.FORESTALLS: tr("Oh, did you want that?"),
            Moment.FORESTALLED: tr("That is my trick, you know."),
            Moment.FLAWLESS: tr("Nothing left for you. What a pity."),
            Moment.FINISHES_CITY: tr("Closed for business. So sorry."),
            Moment.LOSES_TURN: tr("Enjoy it while it lasts."),
            Moment.GOES_FIRST: tr("After me, I insist."),
        },
        PlayStyle.MISSIONS: {
            Moment.FORESTALLS: tr("Forgive me, I had an appointment."),
            Moment.FORESTALLED: tr("Have you been reading my letters?"),
            Moment.FLAWLESS: tr("Signed, sealed and delivered."),
            Moment.FINISHES_CITY: tr("That deserves a letter home."),
            Moment.LOSES_TURN: tr("A pause for my correspondence."),
            Moment.GOES_FIRST: tr("First. It suits my diary."),
        },
        PlayStyle.CITY_CARDS: {
            Moment.FORESTALLS: tr("Sold, to the quicker bidder."),
            Moment.FORESTALLED: tr("I had my eye on that piece."),
            Moment.FLAWLESS: tr("In mint condition."),
            Moment.FINISHES_CITY: tr("A city fit for a collection."),
            Moment.LOSES_TURN: tr("A collector knows how to wait."),
            Moment.GOES_FIRST: tr("The first pick. How agreeable."),
        },
        None: {
            Moment.FORESTALLS: tr("First come, first served."),
            Moment.FORESTALLED: tr("I was on my way there."),
            Moment.FLAWLESS: tr("Down to the last cube."),
            Moment.FINISHES_CITY: tr("That city is complete."),
            Moment.LOSES_TURN: tr("Nothing to carry today."),
            Moment.GOES_FIRST: tr("I'll lead the way."),
        },
    }
    return lines[style][moment]
