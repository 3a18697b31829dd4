<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>CampaignTab</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Challenges</name>
    <message numerus="yes">
        <source>Win by %n point(s).</source>
        <translation>
            <numerusform>Win by %n point.</numerusform>
            <numerusform>Win by %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Score %n point(s).</source>
        <translation>
            <numerusform>Score %n point.</numerusform>
            <numerusform>Score %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Score %n point(s) on the tracks.</source>
        <translation>
            <numerusform>Score %n point on the tracks.</numerusform>
            <numerusform>Score %n points on the tracks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Score %n point(s) in level 3 cities.</source>
        <translation>
            <numerusform>Score %n point in level 3 cities.</numerusform>
            <numerusform>Score %n points in level 3 cities.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Score %n point(s) from city cards.</source>
        <translation>
            <numerusform>Score %n point from city cards.</numerusform>
            <numerusform>Score %n points from city cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Score %n point(s) from missions.</source>
        <translation>
            <numerusform>Score %n point from missions.</numerusform>
            <numerusform>Score %n points from missions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reach the end of %n track(s).</source>
        <translation>
            <numerusform>Reach the end of %n track.</numerusform>
            <numerusform>Reach the end of %n tracks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %n upgrade(s).</source>
        <translation>
            <numerusform>Make %n upgrade.</numerusform>
            <numerusform>Make %n upgrades.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %n flawless upgrade(s).</source>
        <translation>
            <numerusform>Make %n flawless upgrade.</numerusform>
            <numerusform>Make %n flawless upgrades.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %n delivery(s) by sea.</source>
        <translation>
            <numerusform>Make %n delivery by sea.</numerusform>
            <numerusform>Make %n deliveries by sea.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make at most %n delivery(s) by sea.</source>
        <translation>
            <numerusform>Make at most %n delivery by sea.</numerusform>
            <numerusform>Make at most %n deliveries by sea.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hold at most %n mission(s).</source>
        <translation>
            <numerusform>Hold at most %n mission.</numerusform>
            <numerusform>Hold at most %n missions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n day in a row</numerusform>
            <numerusform>%n days in a row</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message numerus="yes">
        <source>It loses about %n point(s).</source>
        <translation>
            <numerusform>It loses about %n point.</numerusform>
            <numerusform>It loses about %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) less</source>
        <translation>
            <numerusform>%n point less</numerusform>
            <numerusform>%n points less</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Companion</name>
    <message numerus="yes">
        <source>It stays saved, with %n later entry(s). They are replayed once it is mended.</source>
        <translation>
            <numerusform>It stays saved, with %n later entry. That is replayed once this one is mended.</numerusform>
            <numerusform>It stays saved, with %n later entries. They are replayed once it is mended.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mission(s)</source>
        <translation>
            <numerusform>%n mission</numerusform>
            <numerusform>%n missions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n entry(s) waiting for this one</source>
        <translation>
            <numerusform>%n entry is waiting for this one</numerusform>
            <numerusform>%n entries are waiting for this one</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{player}: pick your %n mission(s)</source>
        <translation>
            <numerusform>{player}: pick your %n mission</numerusform>
            <numerusform>{player}: pick your %n missions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{player}: show your %n mission(s)</source>
        <translation>
            <numerusform>{player}: show your %n mission</numerusform>
            <numerusform>{player}: show your %n missions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{player}: pick the %n mission(s) that you drew</source>
        <translation>
            <numerusform>{player}: pick the %n mission that you drew</numerusform>
            <numerusform>{player}: pick the %n missions that you drew</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Connections</name>
    <message numerus="yes">
        <source>Its wants ({goods}) can come from %n city(s).</source>
        <translation>
            <numerusform>What it wants ({goods}) can come from %n city.</numerusform>
            <numerusform>What it wants ({goods}) can come from %n cities.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its goods ({good}) can go to %n city(s).</source>
        <translation>
            <numerusform>Its goods ({good}) can go to %n city.</numerusform>
            <numerusform>Its goods ({good}) can go to %n cities.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Difference</name>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %n turn(s) you earn</source>
        <translation>
            <numerusform>In %n turn you earn</numerusform>
            <numerusform>In %n turns you earn</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Display</name>
    <message numerus="yes">
        <source>%n card(s) left in the deck</source>
        <translation>
            <numerusform>%n card left in the deck</numerusform>
            <numerusform>%n cards left in the deck</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Worth %n point(s) to you now.</source>
        <translation>
            <numerusform>Worth %n point to you now.</numerusform>
            <numerusform>Worth %n points to you now.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message numerus="yes">
        <source>%n city(ies)</source>
        <translation>
            <numerusform>%n city</numerusform>
            <numerusform>%n cities</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n port(s)</source>
        <translation>
            <numerusform>%n port</numerusform>
            <numerusform>%n ports</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Goals</name>
    <message numerus="yes">
        <source>It takes %n turn(s), and there is no sooner way.</source>
        <translation>
            <numerusform>It takes %n turn, and there is no sooner way.</numerusform>
            <numerusform>It takes %n turns, and there is no sooner way.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It takes %n turn(s).</source>
        <translation>
            <numerusform>It takes %n turn.</numerusform>
            <numerusform>It takes %n turns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It needs at least %n turn(s), and you have {left} left.</source>
        <translation>
            <numerusform>It needs at least %n turn, and you have {left} left.</numerusform>
            <numerusform>It needs at least %n turns, and you have {left} left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is proved for the %n turn(s) that you have left.</source>
        <translation>
            <numerusform>That is proved for the %n turn that you have left.</numerusform>
            <numerusform>That is proved for the %n turns that you have left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But its first move is about %n point(s) worse than the best.</source>
        <translation>
            <numerusform>But its first move is about %n point worse than the best.</numerusform>
            <numerusform>But its first move is about %n points worse than the best.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>IdeaPhrases</name>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n step</numerusform>
            <numerusform>%n steps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n bonus step(s)</source>
        <translation>
            <numerusform>%n bonus step</numerusform>
            <numerusform>%n bonus steps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n card</numerusform>
            <numerusform>%n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n city card(s)</source>
        <translation>
            <numerusform>%n city card</numerusform>
            <numerusform>%n city cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mission(s)</source>
        <translation>
            <numerusform>%n mission</numerusform>
            <numerusform>%n missions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n post(s)</source>
        <translation>
            <numerusform>%n post</numerusform>
            <numerusform>%n posts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n transport card(s)</source>
        <translation>
            <numerusform>%n transport card</numerusform>
            <numerusform>%n transport cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cities</source>
        <translation>
            <numerusform>%n city</numerusform>
            <numerusform>%n cities</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n deliveries</source>
        <translation>
            <numerusform>%n delivery</numerusform>
            <numerusform>%n deliveries</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n linked cities</source>
        <translation>
            <numerusform>%n linked city</numerusform>
            <numerusform>%n linked cities</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n upgrade(s)</source>
        <translation>
            <numerusform>%n upgrade</numerusform>
            <numerusform>%n upgrades</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Instructions</name>
    <message numerus="yes">
        <source>{city}: fill up to %n cube(s) of {of_good}</source>
        <translation>
            <numerusform>{city}: fill up to %n cube of {of_good}</numerusform>
            <numerusform>{city}: fill up to %n cubes of {of_good}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{city}: clear the cubes, turn the tile, lay %n cube(s) of {of_good}</source>
        <translation>
            <numerusform>{city}: clear the cubes, turn the tile, lay %n cube of {of_good}</numerusform>
            <numerusform>{city}: clear the cubes, turn the tile, lay %n cubes of {of_good}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move its lorry %n space(s): {lanes}</source>
        <translation>
            <numerusform>Move its lorry %n space: {lanes}</numerusform>
            <numerusform>Move its lorry %n spaces: {lanes}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move its train %n space(s): {lanes}</source>
        <translation>
            <numerusform>Move its train %n space: {lanes}</numerusform>
            <numerusform>Move its train %n spaces: {lanes}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move its ship %n space(s): {lanes}</source>
        <translation>
            <numerusform>Move its ship %n space: {lanes}</numerusform>
            <numerusform>Move its ship %n spaces: {lanes}</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Moves</name>
    <message numerus="yes">
        <source>%n step(s) lost at the end of a track.</source>
        <translation>
            <numerusform>%n step lost at the end of a track.</numerusform>
            <numerusform>%n steps lost at the end of a track.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n bonus step(s) left.</source>
        <translation>
            <numerusform>%n bonus step is left.</numerusform>
            <numerusform>%n bonus steps are left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n bonus step(s)</source>
        <translation>
            <numerusform>%n bonus step</numerusform>
            <numerusform>%n bonus steps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The choices that follow add {least} to %n point(s).</source>
        <translation>
            <numerusform>The choices that follow add {least} to %n point.</numerusform>
            <numerusform>The choices that follow add {least} to %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The choices that follow add %n point(s).</source>
        <translation>
            <numerusform>The choices that follow add %n point.</numerusform>
            <numerusform>The choices that follow add %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{others} and {vehicle}: %n step(s) each</source>
        <translation>
            <numerusform>{others} and {vehicle}: %n step each</numerusform>
            <numerusform>{others} and {vehicle}: %n steps each</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{vehicle}: %n step(s)</source>
        <translation>
            <numerusform>{vehicle}: %n step</numerusform>
            <numerusform>{vehicle}: %n steps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n city card(s)</source>
        <translation>
            <numerusform>%n city card</numerusform>
            <numerusform>%n city cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mission(s)</source>
        <translation>
            <numerusform>%n mission</numerusform>
            <numerusform>%n missions</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message numerus="yes">
        <source>%n road card(s)</source>
        <translation>
            <numerusform>%n road card</numerusform>
            <numerusform>%n road cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rail card(s)</source>
        <translation>
            <numerusform>%n rail card</numerusform>
            <numerusform>%n rail cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sea card(s)</source>
        <translation>
            <numerusform>%n sea card</numerusform>
            <numerusform>%n sea cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NewGameDialog</name>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n player</numerusform>
            <numerusform>%n players</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Onward</name>
    <message numerus="yes">
        <source>%n new star(s).</source>
        <translation>
            <numerusform>%n new star.</numerusform>
            <numerusform>%n new stars.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n day in a row</numerusform>
            <numerusform>%n days in a row</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Overlay</name>
    <message numerus="yes">
        <source>It takes back %n turn(s), from this one on:</source>
        <translation>
            <numerusform>It takes back %n turn:</numerusform>
            <numerusform>It takes back %n turns. The first:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlayerFiles</name>
    <message numerus="yes">
        <source>%n file(s) of the game could not be read, or had been changed by another program. Nothing was deleted: look here.</source>
        <translation>
            <numerusform>%n file of the game could not be read, or had been changed by another program. Nothing was deleted: look here.</numerusform>
            <numerusform>%n files of the game could not be read, or had been changed by another program. Nothing was deleted: look here.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message numerus="yes">
        <source>%n turn(s) left</source>
        <translation>
            <numerusform>%n turn left</numerusform>
            <numerusform>%n turns left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message numerus="yes">
        <source>Shaded: %n game(s) graded by win chance</source>
        <translation>
            <numerusform>Shaded: %n game graded by win chance</numerusform>
            <numerusform>Shaded: %n games graded by win chance</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Points in %n game(s)</source>
        <translation>
            <numerusform>Points in %n game</numerusform>
            <numerusform>Mean points in %n games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ideas that you missed most in %n reviewed game(s). Click one to practise it.</source>
        <translation>
            <numerusform>The ideas that you missed most in %n reviewed game. Click one to practise it.</numerusform>
            <numerusform>The ideas that you missed most in %n reviewed games. Click one to practise it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %n reviewed game(s), you missed no idea twice.</source>
        <translation>
            <numerusform>In %n reviewed game, you missed no idea twice.</numerusform>
            <numerusform>In %n reviewed games, you missed no idea twice.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After %n more reviewed game(s), you can see whether you are getting better.</source>
        <translation>
            <numerusform>After %n more reviewed game, you can see whether you are getting better.</numerusform>
            <numerusform>After %n more reviewed games, you can see whether you are getting better.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Missed in %n turn(s) out of {all}</source>
        <translation>
            <numerusform>Missed in %n turn out of {all}</numerusform>
            <numerusform>Missed in %n turns out of {all}</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Prompts</name>
    <message numerus="yes">
        <source>{player}: move a marker (%n bonus step(s) left)</source>
        <translation>
            <numerusform>{player}: move a marker (%n bonus step left)</numerusform>
            <numerusform>{player}: move a marker (%n bonus steps left)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Puzzles</name>
    <message numerus="yes">
        <source>Gain %n point(s) in your last turn, missions included.</source>
        <translation>
            <numerusform>Gain %n point in your last turn, missions included.</numerusform>
            <numerusform>Gain %n points in your last turn, missions included.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gain %n point(s) in your last two turns, missions included.</source>
        <translation>
            <numerusform>Gain %n point in your last two turns, missions included.</numerusform>
            <numerusform>Gain %n points in your last two turns, missions included.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You gained %n point(s), and no way to play gains more.</source>
        <translation>
            <numerusform>You gained %n point, and no way to play gains more.</numerusform>
            <numerusform>You gained %n points, and no way to play gains more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You gained %n point(s) of {most}.</source>
        <translation>
            <numerusform>You gained %n point of {most}.</numerusform>
            <numerusform>You gained %n points of {most}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The solution gains %n point(s): {turns}.</source>
        <translation>
            <numerusform>The solution gains %n point: {turns}.</numerusform>
            <numerusform>The solution gains %n points: {turns}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PuzzlesTab</name>
    <message numerus="yes">
        <source>%n to try today</source>
        <translation>
            <numerusform>%n to try today</numerusform>
            <numerusform>%n to try today</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Reasons</name>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n turn</numerusform>
            <numerusform>%n turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more turn(s)</source>
        <translation>
            <numerusform>%n more turn</numerusform>
            <numerusform>%n more turns</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Refusals</name>
    <message numerus="yes">
        <source>Name all that was drawn: %n mission(s).</source>
        <translation>
            <numerusform>Name all that was drawn: %n mission.</numerusform>
            <numerusform>Name all that was drawn: %n missions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Name all that is still unknown: %n mission(s).</source>
        <translation>
            <numerusform>Name all that is still unknown: %n mission.</numerusform>
            <numerusform>Name all that is still unknown: %n missions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{city} needs %n link(s); your cards cover {covered}.</source>
        <translation>
            <numerusform>{city} needs %n link; your cards cover {covered}.</numerusform>
            <numerusform>{city} needs %n links; your cards cover {covered}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{city} needs a sea card and %n link(s); your cards cover {covered}.</source>
        <translation>
            <numerusform>{city} needs a sea card and %n link; your cards cover {covered}.</numerusform>
            <numerusform>{city} needs a sea card and %n links; your cards cover {covered}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Remedies</name>
    <message numerus="yes">
        <source>{vehicle}: that takes %n step(s). The cards give {paid}, or {most} with bonus steps.</source>
        <translation>
            <numerusform>{vehicle}: that takes %n step. The cards give {paid}, or {most} with bonus steps.</numerusform>
            <numerusform>{vehicle}: that takes %n steps. The cards give {paid}, or {most} with bonus steps.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n more</numerusform>
            <numerusform>%n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n card</numerusform>
            <numerusform>%n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{player} trails by %n point(s) until the missions, and wins.</source>
        <translation>
            <numerusform>{player} trails by %n point until the missions, and wins.</numerusform>
            <numerusform>{player} trails by %n points until the missions, and wins.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It changes %n time(s). {player} takes it for good in {when}.</source>
        <translation>
            <numerusform>It changes hands %n time. {player} takes it for good in {when}.</numerusform>
            <numerusform>It changes hands %n times. {player} takes it for good in {when}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message numerus="yes">
        <source>%n point(s) of good luck</source>
        <translation>
            <numerusform>%n point of good luck</numerusform>
            <numerusform>%n points of good luck</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) of bad luck</source>
        <translation>
            <numerusform>%n point of bad luck</numerusform>
            <numerusform>%n points of bad luck</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SourceDialog</name>
    <message numerus="yes">
        <source>%n city(ies)</source>
        <translation>
            <numerusform>%n city</numerusform>
            <numerusform>%n cities</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message numerus="yes">
        <source>%n point(s) more, proved best.</source>
        <translation>
            <numerusform>%n point more, proved best.</numerusform>
            <numerusform>%n points more, proved best.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) more, and a still better way may exist.</source>
        <translation>
            <numerusform>%n point more, and a still better way may exist.</numerusform>
            <numerusform>%n points more, and a still better way may exist.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Tasks</name>
    <message numerus="yes">
        <source>Take at least %n step(s) on the tracks.</source>
        <translation>
            <numerusform>Take at least %n step on the tracks.</numerusform>
            <numerusform>Take at least %n steps on the tracks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Earn %n bonus step(s).</source>
        <translation>
            <numerusform>Earn %n bonus step.</numerusform>
            <numerusform>Earn %n bonus steps.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>End the turn with at least %n transport card(s).</source>
        <translation>
            <numerusform>End the turn with at least %n transport card.</numerusform>
            <numerusform>End the turn with at least %n transport cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take %n city card(s).</source>
        <translation>
            <numerusform>Take %n city card.</numerusform>
            <numerusform>Take %n city cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n point(s) to your missions.</source>
        <translation>
            <numerusform>Add %n point to your missions.</numerusform>
            <numerusform>Add %n points to your missions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gain %n point(s) more in this turn than you give a rival.</source>
        <translation>
            <numerusform>Gain %n point more in this turn than you give a rival.</numerusform>
            <numerusform>Gain %n points more in this turn than you give a rival.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took %n step(s), and need {least}.</source>
        <translation>
            <numerusform>You took %n step, and need {least}.</numerusform>
            <numerusform>You took %n steps, and need {least}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You earned %n bonus step(s), and need {least}.</source>
        <translation>
            <numerusform>You earned %n bonus step, and need {least}.</numerusform>
            <numerusform>You earned %n bonus steps, and need {least}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n card(s) left, and need {least}.</source>
        <translation>
            <numerusform>You have %n card left, and need {least}.</numerusform>
            <numerusform>You have %n cards left, and need {least}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took %n city card(s), and need {least}.</source>
        <translation>
            <numerusform>You took %n city card, and need {least}.</numerusform>
            <numerusform>You took %n city cards, and need {least}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your missions gained %n point(s), and you need {least}.</source>
        <translation>
            <numerusform>Your missions gained %n point, and you need {least}.</numerusform>
            <numerusform>Your missions gained %n points, and you need {least}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Tips</name>
    <message numerus="yes">
        <source>At level 3 each post here scores %n point(s).</source>
        <translation>
            <numerusform>At level 3 each post here scores %n point.</numerusform>
            <numerusform>At level 3 each post here scores %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Paying it moves your marker %n step(s).</source>
        <translation>
            <numerusform>Paying it moves your marker %n step.</numerusform>
            <numerusform>Paying it moves your marker %n steps.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Scores %n point(s).</source>
        <translation>
            <numerusform>Scores %n point.</numerusform>
            <numerusform>Scores %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its owner scores %n point(s) for each post there.</source>
        <translation>
            <numerusform>Its owner scores %n point for each post there.</numerusform>
            <numerusform>Its owner scores %n points for each post there.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n secret mission(s).</source>
        <translation>
            <numerusform>%n secret mission.</numerusform>
            <numerusform>%n secret missions.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Upkeep</name>
    <message numerus="yes">
        <source>%n space(s)</source>
        <translation>
            <numerusform>%n space</numerusform>
            <numerusform>%n spaces</numerusform>
        </translation>
    </message>
</context>
</TS>
