<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="cs" sourcelanguage="en">
<context>
    <name>AboutDialog</name>
    <message>
        <source>Transport Empire is an unofficial adaptation with its own maps and values. It follows the board game Cargo Empire by Alexander Bogdanovsky and Pini Shekhter, and is neither made nor endorsed by its designers or publishers.</source>
        <translation>Dopravní impérium je neoficiální adaptace s&#xa0;vlastními mapami a&#xa0;hodnotami. Vychází z&#xa0;deskové hry Cargo Empire (česky Dopravní impérium), jejímiž autory jsou Alexander Bogdanovsky a&#xa0;Pini Shekhter. Autoři ani vydavatelé se na ní nepodílejí a&#xa0;nezaštiťují ji.</translation>
    </message>
    <message>
        <source>Transport Empire</source>
        <translation>Dopravní impérium</translation>
    </message>
    <message>
        <source>Version {number}</source>
        <translation>Verze {number}</translation>
    </message>
    <message>
        <source>The code, the art and the sounds are free, under the MIT licence.</source>
        <translation>Kód, obrázky i&#xa0;zvuky jsou volně k&#xa0;užití pod licencí MIT.</translation>
    </message>
    <message>
        <source>Built with Qt for Python (LGPL 3), OR-Tools, NumPy, pydantic and miniaudio.</source>
        <translation>Používá Qt for Python (LGPL 3), OR-Tools, NumPy, pydantic a&#xa0;miniaudio.</translation>
    </message>
    <message>
        <source>Coasts, rivers and lakes: Natural Earth (public domain).</source>
        <translation>Pobřeží, řeky a&#xa0;jezera: Natural Earth (volné dílo).</translation>
    </message>
    <message>
        <source>Typeface: Old Standard by Alexey Kryukov (SIL Open Font License).</source>
        <translation>Písmo: Old Standard, autor Alexey Kryukov (SIL Open Font License).</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licence</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zavřít</translation>
    </message>
</context>
<context>
    <name>AdviceHeading</name>
    <message>
        <source>Lesson: {title}</source>
        <translation>Lekce: {title}</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Vyzkoušet</translation>
    </message>
</context>
<context>
    <name>Answers</name>
    <message>
        <source>Pay: {cards}</source>
        <translation>Platba: {cards}</translation>
    </message>
    <message>
        <source>You stay in this lane until the next crossing.</source>
        <translation>Na této trase zůstanete až do dalšího křížení.</translation>
    </message>
    <message>
        <source>at the end of its track</source>
        <translation>na konci stupnice</translation>
    </message>
    <message>
        <source>{reward} (both lanes)</source>
        <translation>{reward} (obě trasy)</translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation>Zavřít (Esc)</translation>
    </message>
</context>
<context>
    <name>BoardView</name>
    <message>
        <source>Map: {city}</source>
        <translation>Mapa: {city}</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
</context>
<context>
    <name>CampaignTab</name>
    <message>
        <source>Continue</source>
        <translation>Pokračovat</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Začít znovu</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Hrát</translation>
    </message>
    <message>
        <source>a game already begun</source>
        <translation>rozehraná hra</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n&#xa0;hvězda</numerusform>
            <numerusform>%n&#xa0;hvězdy</numerusform>
            <numerusform>%n&#xa0;hvězd</numerusform>
        </translation>
    </message>
    <message>
        <source>seat {seat} of {all}</source>
        <translation>vaše pořadí: {seat}/{all}</translation>
    </message>
</context>
<context>
    <name>Captions</name>
    <message>
        <source>{city} rises flawlessly to level {level}.</source>
        <translation>Město {city} bezchybně stoupá na úroveň {level}.</translation>
    </message>
    <message>
        <source>{city} rises to level {level}.</source>
        <translation>Město {city} stoupá na úroveň {level}.</translation>
    </message>
    <message>
        <source>That brings {gains}.</source>
        <translation>To přináší {gains}.</translation>
    </message>
    <message>
        <source>You finish the turn.</source>
        <translation>Dohrajete tah.</translation>
    </message>
    <message>
        <source>You deliver {good} from {origin} to {city}.</source>
        <translation>Přepravíte {good} z&#xa0;města {origin} do města {city}.</translation>
    </message>
    <message>
        <source>Then you can deliver {good} from {origin} to {city}.</source>
        <translation>Pak můžete přepravit {good} z&#xa0;města {origin} do města {city}.</translation>
    </message>
    <message>
        <source>{player} will probably deliver {good} from {origin} to {city}.</source>
        <translation>{player} nejspíš přepraví {good} z&#xa0;města {origin} do města {city}.</translation>
    </message>
    <message>
        <source>You can&apos;t deliver, and draw three cards.</source>
        <translation>Nemáte co přepravit, a&#xa0;tak si vezmete tři karty.</translation>
    </message>
    <message>
        <source>{player} can&apos;t deliver, and draws three cards.</source>
        <translation>{player} nemá co přepravit, a&#xa0;tak si bere tři karty.</translation>
    </message>
    <message>
        <source>You can&apos;t deliver, and restock {city}.</source>
        <translation>Nemáte co přepravit, a&#xa0;tak doplníte zboží ve městě {city}.</translation>
    </message>
    <message>
        <source>{player} can&apos;t deliver, and restocks {city}.</source>
        <translation>{player} nemá co přepravit, a&#xa0;tak doplňuje zboží ve městě {city}.</translation>
    </message>
    <message>
        <source>You start in {city}.</source>
        <translation>Začnete ve městě {city}.</translation>
    </message>
    <message>
        <source>{player} will probably start in {city}.</source>
        <translation>{player} nejspíš začne ve městě {city}.</translation>
    </message>
    <message>
        <source>You take a {card}.</source>
        <translation>Vezmete si {card}.</translation>
    </message>
    <message>
        <source>{player} will probably take a {card}.</source>
        <translation>{player} si nejspíš vezme {card}.</translation>
    </message>
    <message>
        <source>You keep the mission {mission}.</source>
        <translation>Necháte si úkol „{mission}“.</translation>
    </message>
    <message>
        <source>{player} keeps a secret mission.</source>
        <translation>{player} si nechává tajný úkol.</translation>
    </message>
    <message>
        <source>the card of {city}</source>
        <translation>kartu města {city}</translation>
    </message>
</context>
<context>
    <name>Causes</name>
    <message>
        <source>there is no such file</source>
        <translation>takový soubor neexistuje</translation>
    </message>
    <message>
        <source>there is no such file, and no bundled edition of that name</source>
        <translation>takový soubor neexistuje a&#xa0;žádná přibalená edice se tak nejmenuje</translation>
    </message>
    <message>
        <source>cannot be read: {found}</source>
        <translation>nelze přečíst: {found}</translation>
    </message>
    <message>
        <source>larger than the limit of {high} MB</source>
        <translation>soubor je větší než povolených {high} MB</translation>
    </message>
    <message>
        <source>nested deeper than the limit of {high} levels</source>
        <translation>vnoření je hlubší než povolených {high} úrovní</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>soubor je prázdný</translation>
    </message>
    <message>
        <source>not text in UTF-8, nor in UTF-16 with a byte-order mark; save it as UTF-8</source>
        <translation>nejde o&#xa0;text v&#xa0;UTF-8&#xa0;ani v&#xa0;UTF-16&#xa0;se značkou pořadí bajtů; uložte jej v&#xa0;UTF-8</translation>
    </message>
    <message>
        <source>broken JSON: {found} does not belong here</source>
        <translation>poškozený JSON: {found} sem nepatří</translation>
    </message>
    <message>
        <source>broken JSON: a comma is missing before {found}</source>
        <translation>poškozený JSON: před {found} chybí čárka</translation>
    </message>
    <message>
        <source>broken JSON: a colon is missing before {found}, or a list is in curly brackets</source>
        <translation>poškozený JSON: před {found} chybí dvojtečka, nebo je seznam ve složených závorkách</translation>
    </message>
    <message>
        <source>broken JSON: a value is missing before {found}, or there is a comma too many</source>
        <translation>poškozený JSON: před {found} chybí hodnota, nebo přebývá čárka</translation>
    </message>
    <message>
        <source>broken JSON: the word at {found} needs double quotes</source>
        <translation>poškozený JSON: slovo u&#xa0;{found} patří do dvojitých uvozovek</translation>
    </message>
    <message>
        <source>broken JSON: only straight double quotes will do, unlike those at {found}</source>
        <translation>poškozený JSON: u&#xa0;{found} musí být rovné dvojité uvozovky</translation>
    </message>
    <message>
        <source>broken JSON: a closing double quote is missing on this line</source>
        <translation>poškozený JSON: na tomto řádku chybí koncová uvozovka</translation>
    </message>
    <message>
        <source>broken JSON: a double quote is missing earlier, or the one before {found} needs a backslash</source>
        <translation>poškozený JSON: někde dříve chybí uvozovka, nebo k&#xa0;té před {found} patří zpětné lomítko</translation>
    </message>
    <message>
        <source>broken JSON: text in quotes may hold no tab or other control character</source>
        <translation>poškozený JSON: v&#xa0;textu v&#xa0;uvozovkách nesmí být tabulátor ani jiný řídicí znak</translation>
    </message>
    <message>
        <source>broken JSON: the backslash at {found} must be doubled</source>
        <translation>poškozený JSON: zpětné lomítko u&#xa0;{found} je třeba zdvojit</translation>
    </message>
    <message>
        <source>broken JSON at {found}: a number is written like 7, -7 or 0.5</source>
        <translation>poškozený JSON u&#xa0;{found}: číslo se píše jako 7, -7 nebo 0.5</translation>
    </message>
    <message>
        <source>broken JSON: a bracket is missing or of the wrong kind, at or before {found}</source>
        <translation>poškozený JSON: u&#xa0;{found} nebo dříve chybí závorka, nebo je jiného druhu</translation>
    </message>
    <message>
        <source>broken JSON: this comment is never closed</source>
        <translation>poškozený JSON: tento komentář není ukončen</translation>
    </message>
    <message>
        <source>not JSON: the file begins with {found} instead of a curly bracket</source>
        <translation>nejde o&#xa0;JSON: soubor nezačíná složenou závorkou, ale textem {found}</translation>
    </message>
    <message>
        <source>broken JSON: {found} follows the last closing bracket</source>
        <translation>poškozený JSON: za poslední závorkou ještě následuje {found}</translation>
    </message>
    <message>
        <source>broken JSON: the text ends too early</source>
        <translation>poškozený JSON: text končí předčasně</translation>
    </message>
    <message>
        <source>broken JSON: {found} is not a usable number</source>
        <translation>poškozený JSON: {found} není použitelné číslo</translation>
    </message>
    <message>
        <source>this key is repeated</source>
        <translation>tento klíč se opakuje</translation>
    </message>
    <message>
        <source>not a game record, which has &quot;format&quot;: &quot;transport-empire-game&quot;</source>
        <translation>nejde o&#xa0;záznam hry, ten obsahuje &quot;format&quot;: &quot;transport-empire-game&quot;</translation>
    </message>
    <message>
        <source>this is a game record, not an edition</source>
        <translation>toto je záznam hry, nikoli edice</translation>
    </message>
    <message>
        <source>version {found} needs a newer release of Transport Empire; this one reads up to version {high}</source>
        <translation>verze {found} vyžaduje novější vydání Dopravního impéria; toto čte nejvýše verzi {high}</translation>
    </message>
    <message>
        <source>this field is missing</source>
        <translation>toto pole chybí</translation>
    </message>
    <message>
        <source>this field is missing, but {found} is there</source>
        <translation>toto pole chybí, zato je tu {found}</translation>
    </message>
    <message>
        <source>expected an object in curly brackets, not {found}</source>
        <translation>má tu být objekt ve složených závorkách, nikoli {found}</translation>
    </message>
    <message>
        <source>expected a list in square brackets, not {found}</source>
        <translation>má tu být seznam v&#xa0;hranatých závorkách, nikoli {found}</translation>
    </message>
    <message>
        <source>expected text in double quotes, not {found}</source>
        <translation>má tu být text ve dvojitých uvozovkách, nikoli {found}</translation>
    </message>
    <message>
        <source>expected true or false, not {found}</source>
        <translation>má tu být true nebo false, nikoli {found}</translation>
    </message>
    <message>
        <source>expected a number from {low} to {high}, not {found}</source>
        <translation>má tu být číslo od {low} do {high}, nikoli {found}</translation>
    </message>
    <message>
        <source>expected a whole number from {low} to {high}, not {found}</source>
        <translation>má tu být celé číslo od {low} do {high}, nikoli {found}</translation>
    </message>
    <message>
        <source>expected a list of exactly two entries, not {found}</source>
        <translation>má tu být seznam právě dvou položek, nikoli {found}</translation>
    </message>
    <message>
        <source>expected a name in double quotes, or an object with one for each language, not {found}</source>
        <translation>má tu být název ve dvojitých uvozovkách nebo objekt s&#xa0;názvem pro každý jazyk, nikoli {found}</translation>
    </message>
    <message>
        <source>{found} is no id, which has only the letters a to z, digits and hyphens</source>
        <translation>{found} není identifikátor; ten obsahuje jen písmena a&#xa0;až z, číslice a&#xa0;spojovníky</translation>
    </message>
    <message>
        <source>{found} is not allowed here</source>
        <translation>{found} zde není dovoleno</translation>
    </message>
    <message>
        <source>{found} is no space, which is a whole number from {low} to {high} or a word</source>
        <translation>{found} není pole stupnice; tím je celé číslo od {low} do {high} nebo slovo</translation>
    </message>
    <message>
        <source>expected a PNG or JPEG picture itself, in base64, not {found}</source>
        <translation>má zde být přímo obrázek PNG nebo JPEG v&#xa0;kódování base64, ne {found}</translation>
    </message>
    <message>
        <source>this list must not be empty</source>
        <translation>tento seznam nesmí být prázdný</translation>
    </message>
    <message>
        <source>has {found} entries, but must have {low} to {high}</source>
        <translation>počet položek je {found}, ale musí být {low} až {high}</translation>
    </message>
    <message>
        <source>{found} is used more than once</source>
        <translation>{found} se vyskytuje vícekrát</translation>
    </message>
    <message>
        <source>&quot;blank&quot; stands for the blank city card, so it is no city&apos;s id</source>
        <translation>&quot;blank&quot; označuje prázdnou kartu města, a&#xa0;proto nemůže být identifikátorem města</translation>
    </message>
    <message>
        <source>there is no city {found}</source>
        <translation>město {found} neexistuje</translation>
    </message>
    <message>
        <source>there is no track {found}</source>
        <translation>stupnice {found} neexistuje</translation>
    </message>
    <message>
        <source>there is no mission {found}</source>
        <translation>úkol {found} neexistuje</translation>
    </message>
    <message>
        <source>a link joins two different cities, not {found} to itself</source>
        <translation>cesta spojuje dvě různá města, nikoli město {found} se sebou samým</translation>
    </message>
    <message>
        <source>the island of {found} has no port, and no land link joins it to the rest</source>
        <translation>ostrov s&#xa0;městem {found} nemá přístav a&#xa0;se zbytkem mapy jej nespojuje žádná pozemní cesta</translation>
    </message>
    <message>
        <source>has {found} tiles, but needs at least one for each of the {low} cities</source>
        <translation>počet destiček je {found}, ale každé město potřebuje jednu (celkem {low})</translation>
    </message>
    <message>
        <source>{found} is what this face supplies, so it cannot be a demand</source>
        <translation>{found} je nabídkou této strany, nemůže tedy být i&#xa0;poptávkou</translation>
    </message>
    <message>
        <source>the lanes must be equally long, but the upper has {high} spaces and the lower {low}</source>
        <translation>trasy musí být stejně dlouhé, ale horní má délku {high} a&#xa0;spodní {low}</translation>
    </message>
    <message>
        <source>the track has {found} positions, but must have {low} to {high}</source>
        <translation>délka stupnice je {found}, ale musí být {low} až {high}</translation>
    </message>
    <message>
        <source>{found} is missing: a deal names every one</source>
        <translation>chybí {found}: rozdání musí uvádět vše</translation>
    </message>
    <message>
        <source>has {found} cards, but an open deal names {low}: the four of the display, and then each seat&apos;s own</source>
        <translation>počet karet je {found}, ale otevřené rozdání jich uvádí {low}: čtyři z&#xa0;nabídky měst a&#xa0;pak kartu každého hráče</translation>
    </message>
    <message>
        <source>an open deal has no such field, since its hidden cards are named as they come</source>
        <translation>otevřené rozdání takové pole nemá, protože jeho skryté karty se zadávají, až když přijdou</translation>
    </message>
    <message>
        <source>this field is unknown, and is ignored</source>
        <translation>toto pole je neznámé a&#xa0;nebere se v&#xa0;úvahu</translation>
    </message>
    <message>
        <source>there is no atlas {found}, so the land is invented</source>
        <translation>atlas {found} neexistuje, pevnina proto bude smyšlená</translation>
    </message>
    <message>
        <source>the link {found} is there already, and counts once</source>
        <translation>cesta {found} už na mapě je a&#xa0;počítá se jen jednou</translation>
    </message>
    <message>
        <source>{found} has no position, so the positions of the other cities are not used</source>
        <translation>{found} nemá polohu, a&#xa0;tak se nepoužijí ani polohy ostatních měst</translation>
    </message>
    <message>
        <source>with fewer than two ports, nothing can go by sea</source>
        <translation>bez alespoň dvou přístavů nelze nic vozit po moři</translation>
    </message>
    <message>
        <source>JSON has no comments; they are skipped, and are lost when the game saves the file</source>
        <translation>JSON nezná komentáře; přeskočí se, a&#xa0;jakmile hra soubor uloží, zmizí</translation>
    </message>
    <message>
        <source>JSON has no comma after the last entry; it is skipped</source>
        <translation>v&#xa0;JSONu se za poslední položkou čárka nepíše; přeskočí se</translation>
    </message>
    <message>
        <source>JSON has true, false and null in small letters; {found} is read as one of them</source>
        <translation>v&#xa0;JSONu se true, false a&#xa0;null píší malými písmeny; {found} se čte jako jedno z&#xa0;nich</translation>
    </message>
    <message>
        <source>JSON has no no-break or other special spaces; they are read as plain ones</source>
        <translation>JSON nezná nezlomitelné ani jiné zvláštní mezery; čtou se jako obyčejné</translation>
    </message>
    <message>
        <source>the Markdown fence round the text is not JSON; it is skipped</source>
        <translation>značky Markdownu kolem textu do JSONu nepatří; přeskočí se</translation>
    </message>
    <message>
        <source>a number needs no quotes; {found} is read as a number</source>
        <translation>číslo se píše bez uvozovek; {found} se čte jako číslo</translation>
    </message>
    <message>
        <source>{found} is not the code of Czech, which is &quot;cs&quot;</source>
        <translation>{found} není kód češtiny, tím je &quot;cs&quot;</translation>
    </message>
    <message>
        <source>{found} is not the code of English, which is &quot;en&quot;</source>
        <translation>{found} není kód angličtiny, tím je &quot;en&quot;</translation>
    </message>
</context>
<context>
    <name>Challenges</name>
    <message>
        <source>{star} Earned.</source>
        <translation>{star} Splněno.</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <comment>a date, in Qt&apos;s notation</comment>
        <translation>d. MMMM yyyy</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <translation>Rozdání dne</translation>
    </message>
    <message>
        <source>The other two stars need the first, and a game without hints or undo.</source>
        <translation>Další dvě hvězdy platí jen spolu s&#xa0;první a&#xa0;ve hře bez rad a&#xa0;vracení tahů.</translation>
    </message>
    <message>
        <source>Win.</source>
        <translation>Vyhrajte.</translation>
    </message>
    <message>
        <source>Finish in place {place} or better.</source>
        <translation>Skončete nejhůř na {place}. místě.</translation>
    </message>
    <message numerus="yes">
        <source>Win by %n point(s).</source>
        <translation>
            <numerusform>Vyhrajte o&#xa0;%n&#xa0;bod.</numerusform>
            <numerusform>Vyhrajte o&#xa0;%n&#xa0;body.</numerusform>
            <numerusform>Vyhrajte o&#xa0;%n&#xa0;bodů.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Score %n point(s).</source>
        <translation>
            <numerusform>Získejte %n&#xa0;bod.</numerusform>
            <numerusform>Získejte %n&#xa0;body.</numerusform>
            <numerusform>Získejte %n&#xa0;bodů.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Score %n point(s) on the tracks.</source>
        <translation>
            <numerusform>Získejte %n&#xa0;bod na stupnicích.</numerusform>
            <numerusform>Získejte %n&#xa0;body na stupnicích.</numerusform>
            <numerusform>Získejte %n&#xa0;bodů na stupnicích.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Score %n point(s) in level 3 cities.</source>
        <translation>
            <numerusform>Získejte %n&#xa0;bod ve městech úrovně 3.</numerusform>
            <numerusform>Získejte %n&#xa0;body ve městech úrovně 3.</numerusform>
            <numerusform>Získejte %n&#xa0;bodů ve městech úrovně 3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Score %n point(s) from city cards.</source>
        <translation>
            <numerusform>Získejte %n&#xa0;bod za karty měst.</numerusform>
            <numerusform>Získejte %n&#xa0;body za karty měst.</numerusform>
            <numerusform>Získejte %n&#xa0;bodů za karty měst.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Score %n point(s) from missions.</source>
        <translation>
            <numerusform>Získejte %n&#xa0;bod za úkoly.</numerusform>
            <numerusform>Získejte %n&#xa0;body za úkoly.</numerusform>
            <numerusform>Získejte %n&#xa0;bodů za úkoly.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reach the end of %n track(s).</source>
        <translation>
            <numerusform>Dojeďte na konec %n&#xa0;stupnice.</numerusform>
            <numerusform>Dojeďte na konec %n&#xa0;stupnic.</numerusform>
            <numerusform>Dojeďte na konec %n&#xa0;stupnic.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %n upgrade(s).</source>
        <translation>
            <numerusform>Proveďte %n&#xa0;povýšení.</numerusform>
            <numerusform>Proveďte %n&#xa0;povýšení.</numerusform>
            <numerusform>Proveďte %n&#xa0;povýšení.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %n flawless upgrade(s).</source>
        <translation>
            <numerusform>Proveďte %n&#xa0;bezchybné povýšení.</numerusform>
            <numerusform>Proveďte %n&#xa0;bezchybná povýšení.</numerusform>
            <numerusform>Proveďte %n&#xa0;bezchybných povýšení.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %n delivery(s) by sea.</source>
        <translation>
            <numerusform>Přepravte zboží %n× po moři.</numerusform>
            <numerusform>Přepravte zboží %n× po moři.</numerusform>
            <numerusform>Přepravte zboží %n× po moři.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make at most %n delivery(s) by sea.</source>
        <translation>
            <numerusform>Po moři plujte nejvýš %n×.</numerusform>
            <numerusform>Po moři plujte nejvýš %n×.</numerusform>
            <numerusform>Po moři plujte nejvýš %n×.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hold at most %n mission(s).</source>
        <translation>
            <numerusform>Mějte nejvýš %n&#xa0;úkol.</numerusform>
            <numerusform>Mějte nejvýš %n&#xa0;úkoly.</numerusform>
            <numerusform>Mějte nejvýš %n&#xa0;úkolů.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n&#xa0;bod</numerusform>
            <numerusform>%n&#xa0;body</numerusform>
            <numerusform>%n&#xa0;bodů</numerusform>
        </translation>
    </message>
    <message>
        <source>place {place} of {all}</source>
        <translation>pořadí {place}/{all}</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>s&#xa0;pomocí</translation>
    </message>
    <message>
        <source>Tycoon {points}</source>
        <translation>Velkomagnát {points}</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n&#xa0;den v&#xa0;řadě</numerusform>
            <numerusform>%n&#xa0;dny v&#xa0;řadě</numerusform>
            <numerusform>%n&#xa0;dní v&#xa0;řadě</numerusform>
        </translation>
    </message>
    <message>
        <source>Transport Empire, daily deal of {date}: {result}</source>
        <translation>Dopravní impérium, rozdání dne {date}: {result}</translation>
    </message>
</context>
<context>
    <name>ChallengesDialog</name>
    <message>
        <source>Challenges: {name}</source>
        <translation>Výzvy: {name}</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>Výzvy</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Kampaň</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Úlohy</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <translation>Rozdání dne</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zavřít</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Show me</source>
        <translation>Ukázat</translation>
    </message>
    <message>
        <source>Better: {move}</source>
        <translation>Lepší: {move}</translation>
    </message>
    <message>
        <source>Worse: {move}</source>
        <translation>Horší: {move}</translation>
    </message>
    <message>
        <source>Why the other move is better: {reason}</source>
        <translation>Proč je lepší ten druhý tah: {reason}</translation>
    </message>
    <message>
        <source>Your next turn</source>
        <translation>Váš další tah</translation>
    </message>
    <message>
        <source>The move</source>
        <translation>Tah</translation>
    </message>
    <message>
        <source>Your first turn</source>
        <translation>Váš první tah</translation>
    </message>
    <message>
        <source>Your turn after that</source>
        <translation>Váš tah poté</translation>
    </message>
    <message>
        <source>Before the round</source>
        <translation>Před začátkem kola</translation>
    </message>
    <message>
        <source>{player} replies</source>
        <translation>Odpovídá {player}</translation>
    </message>
    <message>
        <source>Better move</source>
        <translation>Lepší tah</translation>
    </message>
    <message>
        <source>Worse move</source>
        <translation>Horší tah</translation>
    </message>
    <message>
        <source>The difference</source>
        <translation>V&#xa0;čem je rozdíl</translation>
    </message>
    <message>
        <source>The best moves</source>
        <translation>Nejlepší tahy</translation>
    </message>
    <message>
        <source>Other moves</source>
        <translation>Jiné tahy</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zrušit</translation>
    </message>
    <message>
        <source>Click a city, one of your missions or a track, to see the soonest way there.</source>
        <translation>Klikněte na město, na svůj úkol nebo na stupnici a&#xa0;uvidíte, jak cíle dosáhnout co nejdřív.</translation>
    </message>
    <message>
        <source>What is your goal?</source>
        <translation>Jaký máte cíl?</translation>
    </message>
    <message>
        <source>Level 3?</source>
        <translation>Úroveň 3?</translation>
    </message>
    <message>
        <source>A post?</source>
        <translation>Stanice?</translation>
    </message>
    <message>
        <source>Plan kept</source>
        <translation>Plán zůstane</translation>
    </message>
    <message>
        <source>Keep the plan</source>
        <translation>Nechat si plán</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Přemýšlím…</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Trenér</translation>
    </message>
    <message>
        <source>Ask again</source>
        <translation>Zeptat se znovu</translation>
    </message>
    <message>
        <source>The coach has stopped working.</source>
        <translation>Trenér přestal fungovat.</translation>
    </message>
    <message>
        <source>On a closer look</source>
        <translation>Při bližším pohledu</translation>
    </message>
    <message>
        <source>Tell me the move</source>
        <translation>Prozradit tah</translation>
    </message>
    <message>
        <source>Or select a delivery, to hear what the coach thinks of it.</source>
        <translation>Nebo vyberte přepravu a&#xa0;trenér řekne, co si o&#xa0;ní myslí.</translation>
    </message>
    <message>
        <source>Way to a goal…</source>
        <translation>Jak k&#xa0;cíli…</translation>
    </message>
    <message>
        <source>A better move</source>
        <translation>Lepší tah</translation>
    </message>
    <message>
        <source>Think again</source>
        <translation>Rozmyslet</translation>
    </message>
    <message>
        <source>Play it anyway</source>
        <translation>Přesto zahrát</translation>
    </message>
    <message>
        <source>Are you sure?</source>
        <translation>Opravdu?</translation>
    </message>
    <message>
        <source>The coach&apos;s move</source>
        <translation>Trenérův tah</translation>
    </message>
    <message>
        <source>There is little to choose between this and the best move.</source>
        <translation>Od nejlepšího tahu se liší jen málo.</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Váš tah</translation>
    </message>
    <message>
        <source>The coach&apos;s</source>
        <translation>Trenérův</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Zahrát</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}&#xa0;%</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>Nejlepší tah</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>Dobrý tah</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>Nepřesnost</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Chyba</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Hrubá chyba</translation>
    </message>
    <message>
        <source>It throws away much of your chance to win.</source>
        <translation>Přijdete tím o&#xa0;velkou část šance na výhru.</translation>
    </message>
    <message>
        <source>It is about as good as the best.</source>
        <translation>Je to zhruba stejně dobré jako nejlepší tah.</translation>
    </message>
    <message numerus="yes">
        <source>It loses about %n point(s).</source>
        <translation>
            <numerusform>Ztratíte tím asi %n&#xa0;bod.</numerusform>
            <numerusform>Ztratíte tím asi %n&#xa0;body.</numerusform>
            <numerusform>Ztratíte tím asi %n&#xa0;bodů.</numerusform>
        </translation>
    </message>
    <message>
        <source>about as good</source>
        <translation>zhruba stejně dobrý</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) less</source>
        <translation>
            <numerusform>o&#xa0;%n&#xa0;bod méně</numerusform>
            <numerusform>o&#xa0;%n&#xa0;body méně</numerusform>
            <numerusform>o&#xa0;%n&#xa0;bodů méně</numerusform>
        </translation>
    </message>
    <message>
        <source>wins less often</source>
        <translation>vyhrává méně často</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>Stupnice</translation>
    </message>
    <message>
        <source>Level 3</source>
        <translation>Úroveň 3</translation>
    </message>
    <message>
        <source>City cards</source>
        <translation>Karty měst</translation>
    </message>
    <message>
        <source>Missions</source>
        <translation>Úkoly</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>Soupeři</translation>
    </message>
    <message>
        <source>Lead</source>
        <translation>Náskok</translation>
    </message>
    <message>
        <source>To win</source>
        <translation>Šance</translation>
    </message>
    <message>
        <source>The coach finds nothing better.</source>
        <translation>Trenér nic lepšího nenašel.</translation>
    </message>
    <message>
        <source>upper road lane</source>
        <translation>horní silniční trasa</translation>
    </message>
    <message>
        <source>lower road lane</source>
        <translation>spodní silniční trasa</translation>
    </message>
    <message>
        <source>upper rail lane</source>
        <translation>horní železniční trasa</translation>
    </message>
    <message>
        <source>lower rail lane</source>
        <translation>spodní železniční trasa</translation>
    </message>
    <message>
        <source>upper sea lane</source>
        <translation>horní námořní trasa</translation>
    </message>
    <message>
        <source>lower sea lane</source>
        <translation>spodní námořní trasa</translation>
    </message>
    <message>
        <source>City card: {city}</source>
        <translation>Karta města: {city}</translation>
    </message>
    <message>
        <source>The cities are right, but there is a better way to play it.</source>
        <translation>Města máte správně, ale dá se to zahrát lépe.</translation>
    </message>
</context>
<context>
    <name>CoachPanel</name>
    <message>
        <source>Close (Esc)</source>
        <translation>Zavřít (Esc)</translation>
    </message>
    <message>
        <source>Show or hide the points that are expected from each source</source>
        <translation>Ukázat nebo skrýt, kolik bodů lze odkud čekat</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Čísla</translation>
    </message>
    <message>
        <source>Next best</source>
        <translation>Druhý nejlepší</translation>
    </message>
    <message>
        <source>This move</source>
        <translation>Tento tah</translation>
    </message>
    <message>
        <source>Then: {choices}</source>
        <translation>Potom: {choices}</translation>
    </message>
</context>
<context>
    <name>Colours</name>
    <message>
        <source>Blue</source>
        <translation>Modrý</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Červený</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Zelený</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Žlutý</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>Fialový</translation>
    </message>
</context>
<context>
    <name>Companion</name>
    <message>
        <source>This entry no longer fits</source>
        <translation>Tento zápis už nesedí</translation>
    </message>
    <message>
        <source>It stays saved until it is mended.</source>
        <translation>Zůstane uložený, dokud ho neopravíte.</translation>
    </message>
    <message numerus="yes">
        <source>It stays saved, with %n later entry(s). They are replayed once it is mended.</source>
        <translation>
            <numerusform>Zůstane uložený a&#xa0;za ním %n&#xa0;další zápis. Po opravě se přehraje.</numerusform>
            <numerusform>Zůstane uložený a&#xa0;za ním %n&#xa0;další zápisy. Po opravě se přehrají.</numerusform>
            <numerusform>Zůstane uložený a&#xa0;za ním %n&#xa0;dalších zápisů. Po opravě se přehrají.</numerusform>
        </translation>
    </message>
    <message>
        <source>Correct an earlier one…</source>
        <translation>Opravit dřívější…</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Porovnat</translation>
    </message>
    <message>
        <source>Enter what is missing</source>
        <translation>Zadat, co chybí</translation>
    </message>
    <message>
        <source>Leave this one out</source>
        <translation>Tento vynechat</translation>
    </message>
    <message>
        <source>Let it choose again</source>
        <translation>Ať zvolí znovu</translation>
    </message>
    <message>
        <source>Enter it again</source>
        <translation>Zadat znovu</translation>
    </message>
    <message>
        <source>Which cards were paid?</source>
        <translation>Kterými kartami se platilo?</translation>
    </message>
    <message>
        <source>That is a legal payment.</source>
        <translation>Takto zaplatit lze.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zavřít</translation>
    </message>
    <message>
        <source>Use these cards</source>
        <translation>Použít tyto karty</translation>
    </message>
    <message>
        <source>{kind}: one card fewer</source>
        <translation>{kind}: o&#xa0;kartu méně</translation>
    </message>
    <message>
        <source>{kind}: one card more</source>
        <translation>{kind}: o&#xa0;kartu více</translation>
    </message>
    <message>
        <source>This should lie on your table</source>
        <translation>Toto má ležet na vašem stole</translation>
    </message>
    <message>
        <source>Display: {cities}</source>
        <translation>Nabídka měst: {cities}</translation>
    </message>
    <message>
        <source>Correct…</source>
        <translation>Opravit…</translation>
    </message>
    <message>
        <source>City cards: {cities}</source>
        <translation>Karty měst: {cities}</translation>
    </message>
    <message numerus="yes">
        <source>%n mission(s)</source>
        <translation>
            <numerusform>%n&#xa0;úkol</numerusform>
            <numerusform>%n&#xa0;úkoly</numerusform>
            <numerusform>%n&#xa0;úkolů</numerusform>
        </translation>
    </message>
    <message>
        <source>{vehicle}: at the start</source>
        <translation>{vehicle}: na startu</translation>
    </message>
    <message>
        <source>upper</source>
        <translation>horní</translation>
    </message>
    <message>
        <source>lower</source>
        <translation>spodní</translation>
    </message>
    <message>
        <source>{vehicle}: on space {number}, {lane}</source>
        <translation>{vehicle}: na poli {number}, {lane}</translation>
    </message>
    <message>
        <source>If it has only now been turned up, correct the entry that named it.</source>
        <translation>Pokud se otočila až teď, opravte zápis, který ji uvádí.</translation>
    </message>
    <message>
        <source>{player} is to move. Has that turn been left out?</source>
        <translation>Na tahu je {player}. Nezapomněli jste ten tah zadat?</translation>
    </message>
    <message>
        <source>All entries fit</source>
        <translation>Všechny zápisy sedí</translation>
    </message>
    <message numerus="yes">
        <source>%n entry(s) waiting for this one</source>
        <translation>
            <numerusform>Na tento zápis čeká %n&#xa0;další</numerusform>
            <numerusform>Na tento zápis čekají %n&#xa0;další</numerusform>
            <numerusform>Na tento zápis čeká %n&#xa0;dalších</numerusform>
        </translation>
    </message>
    <message>
        <source>Correcting the card turned up. It was: {city}</source>
        <translation>Oprava otočené karty. Bylo zadáno: {city}</translation>
    </message>
    <message>
        <source>Enter again: {entry}</source>
        <translation>Zadejte znovu: {entry}</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Hotovo</translation>
    </message>
    <message>
        <source>The pieces have been moved (Enter)</source>
        <translation>Na stole je vše přesunuto (Enter)</translation>
    </message>
    <message>
        <source>Its hand afterwards</source>
        <translation>Potom má v&#xa0;ruce</translation>
    </message>
    <message>
        <source>Then the new order:</source>
        <translation>Potom nové pořadí:</translation>
    </message>
    <message>
        <source>takes {card}</source>
        <translation>+ {card}</translation>
    </message>
    <message numerus="yes">
        <source>{player}: pick your %n mission(s)</source>
        <translation>
            <numerusform>{player}: označte svůj %n&#xa0;úkol</numerusform>
            <numerusform>{player}: označte své %n&#xa0;úkoly</numerusform>
            <numerusform>{player}: označte svých %n&#xa0;úkolů</numerusform>
        </translation>
    </message>
    <message>
        <source>{player}: pick your mission</source>
        <translation>{player}: označte svůj úkol</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Teď ne</translation>
    </message>
    <message numerus="yes">
        <source>{player}: show your %n mission(s)</source>
        <translation>
            <numerusform>{player}: ukažte svůj %n&#xa0;úkol</numerusform>
            <numerusform>{player}: ukažte své %n&#xa0;úkoly</numerusform>
            <numerusform>{player}: ukažte svých %n&#xa0;úkolů</numerusform>
        </translation>
    </message>
    <message>
        <source>{player}: show your mission</source>
        <translation>{player}: ukažte svůj úkol</translation>
    </message>
    <message>
        <source>The last turn is over.</source>
        <translation>Poslední tah skončil.</translation>
    </message>
    <message>
        <source>{player}: which mission do you keep?</source>
        <translation>{player}: který úkol si necháváte?</translation>
    </message>
    <message>
        <source>Missions lie open in this game.</source>
        <translation>V&#xa0;této hře leží úkoly lícem nahoru.</translation>
    </message>
    <message numerus="yes">
        <source>{player}: pick the %n mission(s) that you drew</source>
        <translation>
            <numerusform>{player}: označte %n&#xa0;dobraný úkol</numerusform>
            <numerusform>{player}: označte %n&#xa0;dobrané úkoly</numerusform>
            <numerusform>{player}: označte %n&#xa0;dobraných úkolů</numerusform>
        </translation>
    </message>
    <message>
        <source>Don&apos;t name it</source>
        <translation>Neprozrazovat</translation>
    </message>
    <message>
        <source>I keep this one</source>
        <translation>Tento si nechám</translation>
    </message>
    <message>
        <source>That can&apos;t be: one of these has been named as another player&apos;s, or twice. Check the cards.</source>
        <translation>To není možné: jeden z&#xa0;těchto úkolů už je zadaný u&#xa0;jiného hráče. Zkontrolujte karty.</translation>
    </message>
    <message>
        <source>The page before</source>
        <translation>Předchozí strana</translation>
    </message>
    <message>
        <source>The next page</source>
        <translation>Další strana</translation>
    </message>
    <message>
        <source>Name the missions first</source>
        <translation>Nejprve zadejte úkoly</translation>
    </message>
    <message>
        <source>The computer plays for the missions of this seat. Name them, and then give it the seat.</source>
        <translation>Počítač bude plnit úkoly tohoto hráče. Zadejte je a&#xa0;potom mu místo předejte.</translation>
    </message>
    <message>
        <source>Name them</source>
        <translation>Zadat úkoly</translation>
    </message>
    <message>
        <source>Undo the whole correction</source>
        <translation>Vrátit celou opravu</translation>
    </message>
    <message>
        <source>Hints count it, and the others don&apos;t see it.</source>
        <translation>Rady s&#xa0;tím budou počítat a&#xa0;ostatní to neuvidí.</translation>
    </message>
    <message>
        <source>Begin with the one that you kept first, if you remember.</source>
        <translation>Pokud si to pamatujete, začněte tím, který máte nejdéle.</translation>
    </message>
    <message>
        <source>Leave out those that you named before.</source>
        <translation>Už zadané úkoly vynechte.</translation>
    </message>
    <message>
        <source>You can then ask for a hint on which to keep.</source>
        <translation>Potom si můžete říct o&#xa0;radu, který si nechat.</translation>
    </message>
    <message>
        <source>Click a mission, or type a few of its letters.</source>
        <translation>Na úkol klikněte, nebo z&#xa0;něj napište pár písmen.</translation>
    </message>
</context>
<context>
    <name>CompanionStrip</name>
    <message>
        <source>No delivery?</source>
        <translation>Bez přepravy?</translation>
    </message>
    <message>
        <source>See whether this player may do without one</source>
        <translation>Zjistit, zda smí hráč přepravu vynechat</translation>
    </message>
    <message>
        <source>Other cards?</source>
        <translation>Jiné karty?</translation>
    </message>
    <message>
        <source>See why another payment is not offered</source>
        <translation>Zjistit, proč se jiná platba nenabízí</translation>
    </message>
    <message>
        <source>My missions…</source>
        <translation>Moje úkoly…</translation>
    </message>
    <message>
        <source>Name your missions, so that hints count them</source>
        <translation>Zadejte své úkoly, aby s&#xa0;nimi rady počítaly</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Porovnat</translation>
    </message>
    <message>
        <source>Lay out the hands, markers and cubes</source>
        <translation>Přehled karet v&#xa0;ruce, ukazatelů a&#xa0;kostiček</translation>
    </message>
    <message>
        <source>Correct…</source>
        <translation>Opravit…</translation>
    </message>
    <message>
        <source>Change an earlier entry, or the set-up</source>
        <translation>Změnit dřívější zápis nebo přípravu hry</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Zrušit</translation>
    </message>
    <message>
        <source>Leave the entries as they were</source>
        <translation>Nechat zápisy tak, jak byly</translation>
    </message>
    <message>
        <source>Type a city…</source>
        <translation>Napište město…</translation>
    </message>
    <message>
        <source>Just type a few letters of a city, a lane or a marker, and then Space.</source>
        <translation>Stačí napsat pár písmen města, trasy nebo ukazatele a&#xa0;stisknout mezerník.</translation>
    </message>
</context>
<context>
    <name>ConnectionPanel</name>
    <message>
        <source>New invitation…</source>
        <translation>Nová pozvánka…</translation>
    </message>
    <message>
        <source>If the host has sent you a new one. You keep your seat</source>
        <translation>Pokud máte od hostitele novou. Místo vám zůstane</translation>
    </message>
    <message>
        <source>You are connected. The host allows hints.</source>
        <translation>Spojení je navázáno. U&#xa0;tohoto stolu jsou rady povolené.</translation>
    </message>
    <message>
        <source>You are connected. Hints are off at this table.</source>
        <translation>Spojení je navázáno. U&#xa0;tohoto stolu jsou rady vypnuté.</translation>
    </message>
</context>
<context>
    <name>Connections</name>
    <message>
        <source>{city}: what could come and go, and for which cards</source>
        <translation>{city}: co lze přivézt a&#xa0;odvézt a&#xa0;za které karty</translation>
    </message>
    <message>
        <source>It wants nothing more.</source>
        <translation>Už nic nepoptává.</translation>
    </message>
    <message numerus="yes">
        <source>Its wants ({goods}) can come from %n city(s).</source>
        <translation>
            <numerusform>Poptávané zboží ({goods}) může poslat %n&#xa0;město.</numerusform>
            <numerusform>Poptávané zboží ({goods}) mohou poslat %n&#xa0;města.</numerusform>
            <numerusform>Poptávané zboží ({goods}) může poslat %n&#xa0;měst.</numerusform>
        </translation>
    </message>
    <message>
        <source>No city can supply its wants ({goods}).</source>
        <translation>Poptávané zboží ({goods}) není odkud přivézt.</translation>
    </message>
    <message>
        <source>It has no goods to send.</source>
        <translation>Nemá žádné zboží k&#xa0;odvozu.</translation>
    </message>
    <message numerus="yes">
        <source>Its goods ({good}) can go to %n city(s).</source>
        <translation>
            <numerusform>Jeho zboží ({good}) lze odvézt do %n&#xa0;města.</numerusform>
            <numerusform>Jeho zboží ({good}) lze odvézt do %n&#xa0;měst.</numerusform>
            <numerusform>Jeho zboží ({good}) lze odvézt do %n&#xa0;měst.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its goods ({good}) have nowhere to go.</source>
        <translation>Jeho zboží ({good}) není kam odvézt.</translation>
    </message>
    <message>
        <source>Nobody has the post and the cards for that.</source>
        <translation>Nikdo na to nemá stanici i&#xa0;karty.</translation>
    </message>
    <message>
        <source>{player} has the post and the cards.</source>
        <translation>Stanici i&#xa0;karty na to má {player}.</translation>
    </message>
    <message>
        <source>{players} have the post and the cards.</source>
        <translation>Stanici i&#xa0;karty na to mají {players}.</translation>
    </message>
</context>
<context>
    <name>ControlBox</name>
    <message>
        <source>Person</source>
        <translation>Člověk</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>at another computer</source>
        <translation>u&#xa0;jiného počítače</translation>
    </message>
    <message>
        <source>A person at this screen, or the computer at one of its levels</source>
        <translation>Člověk u&#xa0;této obrazovky, nebo počítač na některé ze svých úrovní</translation>
    </message>
</context>
<context>
    <name>Copies</name>
    <message>
        <source>This copy lacks the hidden cards</source>
        <translation>V&#xa0;této kopii chybějí skryté karty</translation>
    </message>
    <message>
        <source>It holds only what its player had seen of a network game, and does not lead back to the table. If you play on, the unseen missions and city cards are dealt at random, into a new save.</source>
        <translation>Obsahuje ze síťové hry jen to, co bylo vidět z&#xa0;jednoho místa, a&#xa0;zpátky ke stolu nevede. Budete-li hrát dál, skryté úkoly a&#xa0;karty měst se rozdají náhodně a&#xa0;hra se uloží jako nová.</translation>
    </message>
    <message>
        <source>Play on at this screen?</source>
        <translation>Hrát dál u&#xa0;této obrazovky?</translation>
    </message>
    <message>
        <source>This file of a network game does not lead back to its table. You can play on from it at this screen, in a new save.</source>
        <translation>Tento soubor síťové hry zpátky ke stolu nevede. Můžete z&#xa0;něj hrát dál u&#xa0;této obrazovky; hra se uloží jako nová.</translation>
    </message>
    <message>
        <source>Play on here</source>
        <translation>Hrát dál tady</translation>
    </message>
    <message>
        <source>Take this game back to its table?</source>
        <translation>Vrátit tuto hru k&#xa0;jejímu stolu?</translation>
    </message>
    <message>
        <source>This file has moves that the table&apos;s autosave lacks. It replaces that, and your guests can return.</source>
        <translation>V&#xa0;tomto souboru jsou tahy, které v&#xa0;automaticky uložené hře chybějí. Soubor ji nahradí a&#xa0;hosté se budou moci vrátit.</translation>
    </message>
    <message>
        <source>Host it again</source>
        <translation>Znovu otevřít hostům</translation>
    </message>
</context>
<context>
    <name>CorrectionDialog</name>
    <message>
        <source>What is to be corrected?</source>
        <translation>Co chcete opravit?</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Zápisy</translation>
    </message>
    <message>
        <source>You enter it again, and all that came after it is then replayed.</source>
        <translation>Zadáte to znovu a&#xa0;vše, co následovalo, se pak přehraje.</translation>
    </message>
    <message>
        <source>Correct the set-up…</source>
        <translation>Opravit přípravu hry…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Zrušit</translation>
    </message>
    <message>
        <source>Enter it again</source>
        <translation>Zadat znovu</translation>
    </message>
    <message>
        <source>Waiting: {entry}</source>
        <translation>Čeká: {entry}</translation>
    </message>
    <message>
        <source>Round {round}</source>
        <translation>{round}. kolo</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Příprava</translation>
    </message>
    <message>
        <source>Only the card turned up: {city}</source>
        <translation>Jen otočená karta: {city}</translation>
    </message>
</context>
<context>
    <name>DailyTab</name>
    <message>
        <source>Play</source>
        <translation>Hrát</translation>
    </message>
    <message>
        <source>Copy the result</source>
        <translation>Zkopírovat výsledek</translation>
    </message>
    <message>
        <source>Look at the game</source>
        <translation>Prohlédnout hru</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Pokračovat</translation>
    </message>
    <message>
        <source>Everyone gets the same game today, against the same rivals. Your first try counts.</source>
        <translation>Všichni dnes hrají stejnou hru proti stejným rivalům. Počítá se první pokus.</translation>
    </message>
    <message>
        <source>Your score</source>
        <translation>Vaše body</translation>
    </message>
    <message>
        <source>Tycoon in your seat</source>
        <translation>Velkomagnát místo vás</translation>
    </message>
    <message>
        <source>Your place</source>
        <translation>Vaše umístění</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <translation>Dní v&#xa0;řadě</translation>
    </message>
    <message>
        <source>Copied. Paste it to a friend</source>
        <translation>Zkopírováno. Pošlete to přátelům</translation>
    </message>
    <message>
        <source>seat {seat} of {all}</source>
        <translation>vaše pořadí: {seat}/{all}</translation>
    </message>
</context>
<context>
    <name>Difference</name>
    <message>
        <source>Your score by now</source>
        <translation>Zatím máte celkem</translation>
    </message>
    <message>
        <source>at least {points}</source>
        <translation>aspoň {points}</translation>
    </message>
    <message>
        <source>In all you have</source>
        <translation>Dohromady máte</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nic</translation>
    </message>
    <message>
        <source>{mission} pays</source>
        <translation>Úkol „{mission}“ vynese</translation>
    </message>
    <message>
        <source>The mission pays</source>
        <translation>Úkol vynese</translation>
    </message>
    <message>
        <source>{marker} picks up</source>
        <translation>{marker} posbírá</translation>
    </message>
    <message>
        <source>The card of {city} scores</source>
        <translation>Karta města {city} vynese</translation>
    </message>
    <message>
        <source>The new city card brings</source>
        <translation>Nová karta města přinese</translation>
    </message>
    <message>
        <source>The lane holds</source>
        <translation>Trasa nabízí</translation>
    </message>
    <message>
        <source>The lane brings</source>
        <translation>Trasa přinese</translation>
    </message>
    <message>
        <source>The move itself brings</source>
        <translation>Samotný tah přinese</translation>
    </message>
    <message>
        <source>{points} for {posts}</source>
        <translation>{points} za {posts}</translation>
    </message>
    <message>
        <source>nothing yet</source>
        <translation>zatím nic</translation>
    </message>
    <message>
        <source>In {city} you have</source>
        <translation>Ve městě {city} máte</translation>
    </message>
    <message>
        <source>Level 3 in {city} pays</source>
        <translation>Úroveň 3 ve městě {city} vynese</translation>
    </message>
    <message>
        <source>Your next turn brings</source>
        <translation>Váš příští tah přinese</translation>
    </message>
    <message>
        <source>Your turn after next brings</source>
        <translation>Váš přespříští tah přinese</translation>
    </message>
    <message>
        <source>Your first turn brings</source>
        <translation>Váš první tah přinese</translation>
    </message>
    <message>
        <source>Your second turn brings</source>
        <translation>Váš druhý tah přinese</translation>
    </message>
    <message>
        <source>Level 3 in {city} gives {player}</source>
        <translation>{player} získá ve městě {city}</translation>
    </message>
    <message>
        <source>Two turns on, {player} gets</source>
        <translation>{player} přespříště získá</translation>
    </message>
    <message>
        <source>Next turn, {player} gets</source>
        <translation>{player} příště získá</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n&#xa0;bod</numerusform>
            <numerusform>%n&#xa0;body</numerusform>
            <numerusform>%n&#xa0;bodů</numerusform>
        </translation>
    </message>
    <message>
        <source>The better move should gain no points in the end, but win more often.</source>
        <translation>Lepší tah nejspíš víc bodů nepřinese, ale častěji vede k&#xa0;výhře.</translation>
    </message>
    <message numerus="yes">
        <source>In %n turn(s) you earn</source>
        <translation>
            <numerusform>Za %n&#xa0;tah získáte</numerusform>
            <numerusform>Za %n&#xa0;tahy získáte</numerusform>
            <numerusform>Za %n&#xa0;tahů získáte</numerusform>
        </translation>
    </message>
    <message>
        <source>After the move you hold</source>
        <translation>Po tahu máte v&#xa0;ruce</translation>
    </message>
    <message>
        <source>City cards give this delivery</source>
        <translation>Karty měst k&#xa0;přepravě přidají</translation>
    </message>
    <message>
        <source>The card of {city} gives {player}</source>
        <translation>{player} má z&#xa0;karty města {city}</translation>
    </message>
    <message>
        <source>The better move should end the game {ahead}.</source>
        <translation>Na konci hry by lepší tah měl být {ahead}.</translation>
    </message>
    <message>
        <source>The better move has fewer points so far, but {edge} more. It should end {ahead}.</source>
        <translation>Lepší tah má zatím méně bodů, ale o&#xa0;{edge} víc. Nakonec by měl být {ahead}.</translation>
    </message>
    <message>
        <source>The better move has fewer points so far, but should end {ahead}.</source>
        <translation>Lepší tah má zatím méně bodů, ale nakonec by měl být {ahead}.</translation>
    </message>
    <message>
        <source>ahead</source>
        <translation>napřed</translation>
    </message>
    <message>
        <source>about {points} ahead</source>
        <translation>asi o&#xa0;{points} napřed</translation>
    </message>
</context>
<context>
    <name>Display</name>
    <message>
        <source>City display</source>
        <translation>Nabídka měst</translation>
    </message>
    <message>
        <source>a bonus step to or from these</source>
        <translation>posun navíc za přepravu z&#xa0;nich či do nich</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) left in the deck</source>
        <translation>
            <numerusform>V&#xa0;balíčku zbývá %n&#xa0;karta</numerusform>
            <numerusform>V&#xa0;balíčku zbývají %n&#xa0;karty</numerusform>
            <numerusform>V&#xa0;balíčku zbývá %n&#xa0;karet</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Worth %n point(s) to you now.</source>
        <translation>
            <numerusform>Teď by vám dala %n&#xa0;bod.</numerusform>
            <numerusform>Teď by vám dala %n&#xa0;body.</numerusform>
            <numerusform>Teď by vám dala %n&#xa0;bodů.</numerusform>
        </translation>
    </message>
    <message>
        <source>A card that is not known yet</source>
        <translation>Zatím neznámá karta</translation>
    </message>
    <message>
        <source>The trial board turns up nothing that is hidden.</source>
        <translation>Při hře nanečisto se nic skrytého neodkrývá.</translation>
    </message>
</context>
<context>
    <name>Dock</name>
    <message>
        <source>Hand: {player}</source>
        <translation>{player} – karty v&#xa0;ruce</translation>
    </message>
    <message>
        <source>or click a marked space</source>
        <translation>nebo klikněte na označené pole</translation>
    </message>
    <message>
        <source>Deliver</source>
        <translation>Přepravit</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Potvrdit</translation>
    </message>
    <message>
        <source>Take one road, one rail and one sea card. This uses up the turn.</source>
        <translation>Vezměte si silniční, železniční a&#xa0;námořní kartu. Tím váš tah skončí.</translation>
    </message>
    <message>
        <source>Choose another city (Esc)</source>
        <translation>Zvolit jiné město (Esc)</translation>
    </message>
    <message>
        <source>Choose again (Esc)</source>
        <translation>Zvolit znovu (Esc)</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zrušit</translation>
    </message>
    <message>
        <source>The coach is looking at your move…</source>
        <translation>Trenér se dívá na váš tah…</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Dále</translation>
    </message>
    <message>
        <source>The next step (Page Down)</source>
        <translation>Další krok (Page Down)</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pozastavit</translation>
    </message>
    <message>
        <source>Stay at this step</source>
        <translation>Zůstat u&#xa0;tohoto kroku</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Hotovo</translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation>Zavřít (Esc)</translation>
    </message>
    <message>
        <source>The step before (Page Up)</source>
        <translation>Předchozí krok (Page Up)</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Předchozí</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Dál</translation>
    </message>
    <message>
        <source>Let the next player move at once (Enter)</source>
        <translation>Pustit dalšího hráče hned na řadu (Enter)</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Vzít zpět</translation>
    </message>
    <message>
        <source>Free until the next player acts, also in a rated game (Ctrl+Z)</source>
        <translation>Dokud nezahraje další hráč, nic to nestojí, ani v&#xa0;hodnocené hře (Ctrl+Z)</translation>
    </message>
    <message>
        <source>Undo a choice to try another, or go back to the game.</source>
        <translation>Vraťte volbu a&#xa0;zkuste jinou, nebo se vraťte do hry.</translation>
    </message>
    <message>
        <source>That was your last turn</source>
        <translation>To byl váš poslední tah</translation>
    </message>
    <message>
        <source>Looking back: round {round}, turn {turn}</source>
        <translation>Historie: {round}. kolo, {turn}. tah</translation>
    </message>
    <message>
        <source>Looking back: the set-up</source>
        <translation>Historie: příprava hry</translation>
    </message>
    <message>
        <source>Final scores</source>
        <translation>Výsledky</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>Hra skončila</translation>
    </message>
    <message>
        <source>Choose a move in the list to look back at it.</source>
        <translation>Vyberte v&#xa0;seznamu tah, který si chcete prohlédnout.</translation>
    </message>
    <message>
        <source>Players…</source>
        <translation>Hráči…</translation>
    </message>
    <message>
        <source>Who is connected, and the invitation</source>
        <translation>Připojení hráči a&#xa0;pozvánka</translation>
    </message>
    <message>
        <source>{player} is thinking…</source>
        <translation>{player} přemýšlí…</translation>
    </message>
    <message>
        <source>{player} is to move</source>
        <translation>Na tahu je {player}</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Zpět do hry</translation>
    </message>
    <message>
        <source>One action earlier (Page Up)</source>
        <translation>O&#xa0;krok dříve (Page Up)</translation>
    </message>
    <message>
        <source>One action later (Page Down)</source>
        <translation>O&#xa0;krok později (Page Down)</translation>
    </message>
</context>
<context>
    <name>DraftTable</name>
    <message>
        <source>Add a copy of the selected row, and vary it</source>
        <translation>Přidat kopii vybraného řádku a&#xa0;upravit ji</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplikovat</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Odebrat</translation>
    </message>
    <message>
        <source>Remove the selected row</source>
        <translation>Odebrat vybraný řádek</translation>
    </message>
</context>
<context>
    <name>Editions</name>
    <message>
        <source>{map}, first edition</source>
        <translation>{map}, první vydání</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message>
        <source>Name</source>
        <translation>Název</translation>
    </message>
    <message>
        <source>Level {number}</source>
        <translation>Úroveň {number}</translation>
    </message>
    <message>
        <source>Supply</source>
        <translation>Nabídka</translation>
    </message>
    <message>
        <source>Cubes</source>
        <translation>Kostičky</translation>
    </message>
    <message>
        <source>Demand</source>
        <translation>Poptávka</translation>
    </message>
    <message>
        <source>Track {number}</source>
        <translation>Stupnice {number}</translation>
    </message>
    <message>
        <source>{name} (copy)</source>
        <translation>{name} (kopie)</translation>
    </message>
    <message>
        <source>A tile names six goods, a supply and two demands on each face. This line has {number}.</source>
        <translation>Na destičce je zboží šestkrát: na každé straně nabídka a&#xa0;dvě poptávky. V&#xa0;tomto řádku je {number}×.</translation>
    </message>
    <message>
        <source>The number of cubes comes straight after the supply.</source>
        <translation>Počet kostiček patří hned za nabídku.</translation>
    </message>
    <message>
        <source>Mission {number}</source>
        <translation>Úkol {number}</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Body</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Co se počítá</translation>
    </message>
    <message>
        <source>Steps on a road card</source>
        <translation>Posuny na silniční kartě</translation>
    </message>
    <message>
        <source>Steps on a rail card</source>
        <translation>Posuny na železniční kartě</translation>
    </message>
    <message>
        <source>Steps on a sea card</source>
        <translation>Posuny na námořní kartě</translation>
    </message>
    <message>
        <source>Points for a post in a city of level 3</source>
        <translation>Body za stanici ve městě úrovně 3</translation>
    </message>
    <message>
        <source>Points for a post in the city of a city card</source>
        <translation>Body za stanici ve městě z&#xa0;vlastní karty</translation>
    </message>
    <message>
        <source>Points for a blank city card</source>
        <translation>Body za prázdnou kartu města</translation>
    </message>
    <message>
        <source>A city can&apos;t be linked to itself.</source>
        <translation>Město nelze spojit se sebou samým.</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Přístav</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ano</translation>
    </message>
    <message>
        <source>no</source>
        <translation>ne</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Cesty</translation>
    </message>
    <message>
        <source>A mission counts its cities, the deliveries of a good, or one of: {kinds}.</source>
        <translation>Úkol počítá svá města, přepravy jednoho zboží, nebo jedno z&#xa0;tohoto: {kinds}.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Hodnota</translation>
    </message>
    <message>
        <source>Type a tile, such as: coal 2 wool copper / timber 3 coal wool</source>
        <translation>Napište destičku, třeba: uhlí 2&#xa0;vlna měď / dřevo 3&#xa0;uhlí vlna</translation>
    </message>
    <message>
        <source>First letters will do. Cubes that you leave out are as in the selected tile.</source>
        <translation>Stačí první písmena. Vynecháte-li počet kostiček, převezme se z&#xa0;vybrané destičky.</translation>
    </message>
    <message>
        <source>Type a new track&apos;s name, and press Enter</source>
        <translation>Napište název nové stupnice a&#xa0;stiskněte Enter</translation>
    </message>
    <message>
        <source>Type a lane like “road 0 city / 1 2 3”, with a slash at each crossing. First letters will do for {words}.</source>
        <translation>Trasu pište jako „silnice 0&#xa0;město / 1&#xa0;2&#xa0;3“, lomítko je křížení. Stačí začátky slov {words}.</translation>
    </message>
    <message>
        <source>Type a new mission&apos;s name, and press Enter</source>
        <translation>Napište název nového úkolu a&#xa0;stiskněte Enter</translation>
    </message>
    <message>
        <source>Type the first letters of each city, or choose from the list. Points are for a count of 0, 1, 2 and so on.</source>
        <translation>Napište první písmena každého města, nebo vyberte ze seznamu. Body platí pro počet 0, 1, 2&#xa0;a&#xa0;tak dále.</translation>
    </message>
    <message>
        <source>A card has 1 to 3 steps. Points run from 0 to 999.</source>
        <translation>Karta má 1&#xa0;až 3&#xa0;posuny. Bodů může být 0&#xa0;až 999.</translation>
    </message>
    <message>
        <source>My map</source>
        <translation>Moje mapa</translation>
    </message>
    <message>
        <source>Map editor</source>
        <translation>Editor map</translation>
    </message>
    <message>
        <source>Cities</source>
        <translation>Města</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Destičky</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>Stupnice</translation>
    </message>
    <message>
        <source>Missions</source>
        <translation>Úkoly</translation>
    </message>
    <message>
        <source>Steps and points</source>
        <translation>Posuny a&#xa0;body</translation>
    </message>
    <message>
        <source>road</source>
        <translation>silnice</translation>
    </message>
    <message>
        <source>rail</source>
        <translation>železnice</translation>
    </message>
    <message>
        <source>sea</source>
        <translation>moře</translation>
    </message>
    <message>
        <source>city</source>
        <translation>město</translation>
    </message>
    <message>
        <source>mission</source>
        <translation>úkol</translation>
    </message>
    <message>
        <source>type its cities</source>
        <translation>napište města úkolu</translation>
    </message>
    <message>
        <source>in section {number}, {cause}</source>
        <translation>úsek {number}: {cause}</translation>
    </message>
    <message>
        <source>Tile {number}</source>
        <translation>Destička {number}</translation>
    </message>
    <message>
        <source>{found} so far, of at least {low}</source>
        <translation>zatím {found}, je třeba alespoň {low}</translation>
    </message>
    <message>
        <source>link it to the rest, or give its island a port</source>
        <translation>spojte město s&#xa0;ostatními, nebo dejte jeho ostrovu přístav</translation>
    </message>
    <message>
        <source>The changes to {map} were kept, but not saved. You can also find them under Maps.</source>
        <translation>Změny v&#xa0;mapě „{map}“ se zachovaly, ale nejsou uložené. Najdete je také pod tlačítkem Mapy.</translation>
    </message>
    <message>
        <source>Go on with your map?</source>
        <translation>Pokračovat v&#xa0;úpravách mapy?</translation>
    </message>
    <message>
        <source>Open the editor</source>
        <translation>Otevřít editor</translation>
    </message>
    <message>
        <source>The cell is empty.</source>
        <translation>Buňka je prázdná.</translation>
    </message>
    <message>
        <source>“{found}” is no row of this table.</source>
        <translation>Řádek „{found}“ v&#xa0;této tabulce není.</translation>
    </message>
    <message>
        <source>“{found}” is in an earlier row too.</source>
        <translation>„{found}“ už je v&#xa0;některém z&#xa0;předchozích řádků.</translation>
    </message>
    <message>
        <source>A position needs both X and Y.</source>
        <translation>Poloha potřebuje X i&#xa0;Y.</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Celkem</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Součet</translation>
    </message>
    <message>
        <source>This looks like a row of totals. Leave it out.</source>
        <translation>Tohle vypadá jako řádek se součty. Vynechte jej.</translation>
    </message>
    <message>
        <source>There is no room for a city there. Cities stand at least {x} apart in X, or {y} in Y.</source>
        <translation>Tam se město nevejde. Města se musí lišit aspoň o&#xa0;{x} ve sloupci X, nebo o&#xa0;{y} ve sloupci Y.</translation>
    </message>
    <message>
        <source>The clipboard holds more than a map can: over 2 MB.</source>
        <translation>Ve schránce je víc, než se do mapy vejde: přes 2&#xa0;MB.</translation>
    </message>
    <message>
        <source>The clipboard holds no table. Copy its cells in the spreadsheet first.</source>
        <translation>Ve schránce není tabulka. Nejdřív její buňky zkopírujte v&#xa0;tabulkovém procesoru.</translation>
    </message>
    <message>
        <source>Row {number} has the headings, but “{heading}” is not among them.</source>
        <translation>Řádek {number} je záhlaví, ale chybí v&#xa0;něm sloupec „{heading}“.</translation>
    </message>
    <message>
        <source>The table must have 1 to {number} rows, besides its headings.</source>
        <translation>Tabulka musí mít kromě záhlaví 1&#xa0;až {number} řádků.</translation>
    </message>
    <message>
        <source>Row {number} has a cell that is far too long. A closing quote may be missing.</source>
        <translation>Řádek {number} má příliš dlouhou buňku. Možná chybí koncové uvozovky.</translation>
    </message>
    <message>
        <source>The row has too many cells.</source>
        <translation>Řádek má příliš mnoho buněk.</translation>
    </message>
    <message>
        <source>“{found}” belongs to no column.</source>
        <translation>„{found}“ nepatří do žádného sloupce.</translation>
    </message>
    <message>
        <source>Row {row}, column {column}: {cause}</source>
        <translation>Řádek {row}, sloupec {column}: {cause}</translation>
    </message>
    <message>
        <source>Did you mean {name}?</source>
        <translation>Nemá to být {name}?</translation>
    </message>
    <message>
        <source>“{found}” could be more than one of these: {names}.</source>
        <translation>„{found}“ může znamenat více věcí: {names}.</translation>
    </message>
    <message>
        <source>All ports</source>
        <translation>Všechny přístavy</translation>
    </message>
    <message>
        <source>true</source>
        <translation>pravda</translation>
    </message>
    <message>
        <source>false</source>
        <translation>nepravda</translation>
    </message>
    <message>
        <source>“{found}” is none of the goods: {words}.</source>
        <translation>„{found}“ není žádné zboží. Na výběr je: {words}.</translation>
    </message>
    <message>
        <source>“{found}” is no space. A space is a number of points, or one of: {words}.</source>
        <translation>„{found}“ není platné pole. Pole je počet bodů, nebo jedno ze slov: {words}.</translation>
    </message>
    <message>
        <source>Write yes or no, not “{found}”.</source>
        <translation>Napište ano, nebo ne, nikoli „{found}“.</translation>
    </message>
    <message>
        <source>The map has no city “{found}”.</source>
        <translation>Město „{found}“ na mapě není.</translation>
    </message>
</context>
<context>
    <name>EditorBody</name>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Undo (Ctrl+Z)</source>
        <translation>Zpět (Ctrl+Z)</translation>
    </message>
    <message>
        <source>Redo (Ctrl+Y)</source>
        <translation>Vpřed (Ctrl+Y)</translation>
    </message>
    <message>
        <source>Keep it among your maps, finished or not (Ctrl+S)</source>
        <translation>Uložit mezi své mapy, i&#xa0;když není hotová (Ctrl+S)</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Uložit</translation>
    </message>
    <message>
        <source>Write the map to one file, to send to a friend</source>
        <translation>Zapsat mapu do jednoho souboru, který můžete poslat přátelům</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportovat…</translation>
    </message>
    <message>
        <source>Play this map</source>
        <translation>Hrát na této mapě</translation>
    </message>
    <message>
        <source>Copy this page as a table, for a spreadsheet (Ctrl+C)</source>
        <translation>Zkopírovat tuto stránku jako tabulku pro tabulkový procesor (Ctrl+C)</translation>
    </message>
    <message>
        <source>Replace this page with a table from a spreadsheet (Ctrl+V)</source>
        <translation>Nahradit tuto stránku tabulkou z&#xa0;tabulkového procesoru (Ctrl+V)</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopírovat</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Vložit</translation>
    </message>
    <message>
        <source>Name of the map</source>
        <translation>Název mapy</translation>
    </message>
    <message>
        <source>Map editor</source>
        <translation>Editor map</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Co zbývá doplnit</translation>
    </message>
    <message>
        <source>Add the tiles, tracks and missions that the map lacks. Place the cities first</source>
        <translation>Přidat destičky, stupnice a&#xa0;úkoly, které mapě chybějí. Nejdřív rozmístěte města</translation>
    </message>
    <message>
        <source>Fill in what is missing</source>
        <translation>Doplnit, co chybí</translation>
    </message>
    <message>
        <source>Problems: {number}</source>
        <translation>Zbývá doplnit: {number}</translation>
    </message>
    <message>
        <source>Ready to play</source>
        <translation>Připraveno ke hře</translation>
    </message>
    <message>
        <source>Save it, and set a game up</source>
        <translation>Uložit mapu a&#xa0;připravit hru</translation>
    </message>
    <message>
        <source>The table is copied, and can be pasted into a spreadsheet.</source>
        <translation>Tabulka je zkopírovaná a&#xa0;můžete ji vložit do tabulkového procesoru.</translation>
    </message>
    <message>
        <source>The table is empty, so its headings are copied with a few rows as an example.</source>
        <translation>Tabulka je prázdná, a&#xa0;tak se zkopírovalo její záhlaví s&#xa0;několika řádky na ukázku.</translation>
    </message>
    <message>
        <source>Rows pasted: {number}. Undo brings back what was there.</source>
        <translation>Vloženo řádků: {number}. Původní obsah vrátíte tlačítkem Zpět.</translation>
    </message>
    <message>
        <source>These columns were left out: {names}.</source>
        <translation>Tyto sloupce se nepoužily: {names}.</translation>
    </message>
    <message>
        <source>Around {city}</source>
        <translation>{city} a&#xa0;okolí</translation>
    </message>
    <message>
        <source>Mend the problems first</source>
        <translation>Nejdřív doplňte, co mapě chybí</translation>
    </message>
</context>
<context>
    <name>EditorScreen</name>
    <message>
        <source>The map is saved</source>
        <translation>Mapa je uložena</translation>
    </message>
    <message>
        <source>The changes can&apos;t be kept automatically</source>
        <translation>Změny nelze průběžně ukládat</translation>
    </message>
    <message>
        <source>Export the map</source>
        <translation>Exportovat mapu</translation>
    </message>
    <message>
        <source>The map has changes that are not saved. An unfinished map can be saved too.</source>
        <translation>V&#xa0;mapě jsou neuložené změny. Uložit lze i&#xa0;nedokončenou mapu.</translation>
    </message>
    <message>
        <source>Save the map?</source>
        <translation>Uložit mapu?</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Uložit</translation>
    </message>
    <message>
        <source>Don&apos;t save</source>
        <translation>Neukládat</translation>
    </message>
    <message>
        <source>The map is exported</source>
        <translation>Mapa je exportována</translation>
    </message>
</context>
<context>
    <name>Entries</name>
    <message>
        <source>{origin} to {destination} ({cards})</source>
        <translation>{origin} – {destination} ({cards})</translation>
    </message>
    <message>
        <source>city card: {city}</source>
        <translation>karta města: {city}</translation>
    </message>
    <message>
        <source>turned up: {city}</source>
        <translation>otočená karta: {city}</translation>
    </message>
    <message>
        <source>second post: {city}</source>
        <translation>druhá stanice: {city}</translation>
    </message>
    <message>
        <source>restocks: {city}</source>
        <translation>doplňuje zboží: {city}</translation>
    </message>
    <message>
        <source>keeps a mission</source>
        <translation>nechává si úkol</translation>
    </message>
    <message>
        <source>shows the missions</source>
        <translation>ukazuje úkoly</translation>
    </message>
    <message>
        <source>If the table says otherwise, an earlier entry is wrong.</source>
        <translation>Pokud to na stole vypadá jinak, je chyba v&#xa0;některém dřívějším zápisu.</translation>
    </message>
    <message>
        <source>It has more bonus steps than the delivery gives.</source>
        <translation>Má více posunů navíc, než kolik přeprava dává.</translation>
    </message>
    <message>
        <source>It has fewer bonus steps than the delivery gives.</source>
        <translation>Má méně posunů navíc, než kolik přeprava dává.</translation>
    </message>
    <message>
        <source>The turn is over before this: {part}.</source>
        <translation>Tah končí dřív, než dojde na toto: {part}.</translation>
    </message>
    <message>
        <source>The game is over before it.</source>
        <translation>Hra končí už před ním.</translation>
    </message>
    <message>
        <source>{player} is to move here, and the question is: {question}.</source>
        <translation>Na tahu je zde {player} a&#xa0;je třeba zadat, {question}.</translation>
    </message>
    <message>
        <source>The turn has a further question: {question}.</source>
        <translation>V&#xa0;tomto tahu je ještě třeba zadat, {question}.</translation>
    </message>
    <message>
        <source>Another question comes in place of “{part}”: {question}.</source>
        <translation>Místo „{part}“ je třeba zadat, {question}.</translation>
    </message>
    <message>
        <source>Its missions do not fit those that are known by then.</source>
        <translation>Jeho úkoly neodpovídají těm, které jsou v&#xa0;tu chvíli známé.</translation>
    </message>
    <message>
        <source>This earlier entry names it too. {entry}</source>
        <translation>Uvádí ji i&#xa0;tento dřívější zápis. {entry}</translation>
    </message>
    <message>
        <source>A flawless upgrade gives one, and so do these cities, by the display and the cards of {player}: {cities}.</source>
        <translation>Posun navíc dává bezchybné povýšení a&#xa0;tato města z&#xa0;nabídky a&#xa0;z&#xa0;karet, které má {player}: {cities}.</translation>
    </message>
    <message>
        <source>which mission is kept</source>
        <translation>který úkol si hráč nechává</translation>
    </message>
    <message>
        <source>which transport card is taken</source>
        <translation>kterou kartu přepravy si hráč bere</translation>
    </message>
    <message>
        <source>where the second post goes</source>
        <translation>kam přijde druhá stanice</translation>
    </message>
    <message>
        <source>what is delivered</source>
        <translation>co se přepravuje</translation>
    </message>
    <message>
        <source>which lane is taken</source>
        <translation>kterou trasou ukazatel jede</translation>
    </message>
    <message>
        <source>which city card is taken</source>
        <translation>kterou kartu města si hráč bere</translation>
    </message>
    <message>
        <source>which marker takes a bonus step</source>
        <translation>který ukazatel dostane posun navíc</translation>
    </message>
    <message>
        <source>which city card is turned up</source>
        <translation>která karta města se otočila</translation>
    </message>
    <message>
        <source>which missions are shown</source>
        <translation>které úkoly hráč ukazuje</translation>
    </message>
</context>
<context>
    <name>ErrorHandler</name>
    <message>
        <source>The game can&apos;t go on. Your saved games are unharmed.</source>
        <translation>Hra nemůže pokračovat. Uložené hry jsou v&#xa0;pořádku.</translation>
    </message>
    <message>
        <source>Your work is saved, and you can go on. If you report this, please add the details below.</source>
        <translation>Vše je uloženo a&#xa0;můžete pokračovat. Budete-li chybu hlásit, připojte prosím tyto podrobnosti.</translation>
    </message>
    <message>
        <source>Your work could not be saved. To keep it, choose Save as from the menu.</source>
        <translation>Rozdělanou práci se nepodařilo uložit. Chcete-li ji zachovat, zvolte v&#xa0;menu Uložit jako.</translation>
    </message>
</context>
<context>
    <name>ErrorReport</name>
    <message>
        <source>Something went wrong</source>
        <translation>Něco se pokazilo</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Podrobnosti</translation>
    </message>
    <message>
        <source>Copy the details</source>
        <translation>Kopírovat podrobnosti</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zavřít</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Zkopírováno</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>Madrid has a post of Blue&apos;s. The star says that its card is in the display, and the number that it counts for Blue&apos;s first mission.</source>
        <translation>V&#xa0;Madridu má Modrý stanici. Hvězda značí, že karta města leží v&#xa0;nabídce, a&#xa0;číslo, že se město počítá do prvního úkolu Modrého.</translation>
    </message>
    <message>
        <source>Blue has just taken copper from Lyon to Bordeaux, for one road card. Lyon has one cube left. In Bordeaux the new post fills a space, and only timber is still wanted.</source>
        <translation>Modrý právě přepravil měď z&#xa0;Lyonu do Bordeaux za jednu silniční kartu. Lyonu zbývá jedna kostička. V&#xa0;Bordeaux nová stanice zaplnila pole a&#xa0;město poptává už jen dřevo.</translation>
    </message>
    <message>
        <source>One rail card can&apos;t pay for both links: they are separate stretches.</source>
        <translation>Jedna železniční karta obě cesty nezaplatí: dělí je plavba.</translation>
    </message>
    <message>
        <source>&lt;b&gt;{name}&lt;/b&gt; (a table rule of this game): {line}</source>
        <translation>&lt;b&gt;{name}&lt;/b&gt; (volitelné pravidlo této hry): {line}</translation>
    </message>
    <message>
        <source>A road card</source>
        <translation>Silniční karta</translation>
    </message>
    <message>
        <source>A rail card</source>
        <translation>Železniční karta</translation>
    </message>
    <message>
        <source>A sea card</source>
        <translation>Námořní karta</translation>
    </message>
    <message>
        <source>A post in a level 3 city</source>
        <translation>Stanice ve městě úrovně 3</translation>
    </message>
    <message>
        <source>A post in the city of a card of yours</source>
        <translation>Stanice ve městě, jehož kartu máte</translation>
    </message>
    <message>
        <source>A blank card</source>
        <translation>Prázdná karta</translation>
    </message>
    <message numerus="yes">
        <source>%n city(ies)</source>
        <translation>
            <numerusform>%n&#xa0;město</numerusform>
            <numerusform>%n&#xa0;města</numerusform>
            <numerusform>%n&#xa0;měst</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n port(s)</source>
        <translation>
            <numerusform>%n&#xa0;přístav</numerusform>
            <numerusform>%n&#xa0;přístavy</numerusform>
            <numerusform>%n&#xa0;přístavů</numerusform>
        </translation>
    </message>
    <message>
        <source>Tab, arrows</source>
        <translation>Tab, šipky</translation>
    </message>
    <message>
        <source>Move between the things to choose</source>
        <translation>Přechod mezi možnostmi</translation>
    </message>
    <message>
        <source>Enter, Space</source>
        <translation>Enter, mezerník</translation>
    </message>
    <message>
        <source>Choose, or confirm</source>
        <translation>Výběr nebo potvrzení</translation>
    </message>
    <message>
        <source>Clear the choice</source>
        <translation>Zrušení výběru</translation>
    </message>
    <message>
        <source>Undo and redo</source>
        <translation>Zpět a&#xa0;vpřed</translation>
    </message>
    <message>
        <source>Show another of the coach&apos;s moves</source>
        <translation>Ukázat jiný z&#xa0;trenérových tahů</translation>
    </message>
    <message>
        <source>Show the coach&apos;s reason on the board</source>
        <translation>Předvést trenérův důvod na herním plánu</translation>
    </message>
    <message>
        <source>Ask the coach for the way to a goal</source>
        <translation>Zeptat se trenéra, jak dosáhnout cíle</translation>
    </message>
    <message>
        <source>Plan your next turns on a trial board</source>
        <translation>Naplánovat si příští tahy nanečisto</translation>
    </message>
    <message>
        <source>Ask what could come to a city and go from it. A right click does the same</source>
        <translation>Zjistit, co lze do města přivézt a&#xa0;co z&#xa0;něj odvézt. Totéž udělá pravé tlačítko</translation>
    </message>
    <message>
        <source>Browse all missions</source>
        <translation>Prohlédnout všechny úkoly</translation>
    </message>
    <message>
        <source>Show or hide your missions, when people share the screen</source>
        <translation>Zobrazení či skrytí vlastních úkolů, hraje-li u&#xa0;obrazovky více lidí</translation>
    </message>
    <message>
        <source>Show what the cities become at level 2</source>
        <translation>Náhled měst na úrovni 2</translation>
    </message>
    <message>
        <source>Explain whatever the keyboard is on</source>
        <translation>Vysvětlení právě označené věci</translation>
    </message>
    <message>
        <source>Look back at earlier positions</source>
        <translation>Prohlížení dřívějších pozic</translation>
    </message>
    <message>
        <source>Open or close the list of moves</source>
        <translation>Otevření či zavření seznamu tahů</translation>
    </message>
    <message>
        <source>Zoom in, zoom out, fit the map. The wheel and a pinch zoom too, and dragging or two fingers pan</source>
        <translation>Přiblížení, oddálení, celá mapa. Přibližuje i&#xa0;kolečko myši a&#xa0;roztažení prstů; tažením či dvěma prsty se mapa posouvá</translation>
    </message>
    <message>
        <source>Start, open or save a game</source>
        <translation>Nová hra, otevření hry, uložení hry</translation>
    </message>
    <message>
        <source>This rulebook, and full screen</source>
        <translation>Tato pravidla a&#xa0;celá obrazovka</translation>
    </message>
    <message>
        <source>Ask the coach, and then for more help</source>
        <translation>Zeptat se trenéra; další stisk prozradí víc</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Folder:</source>
        <translation>Složka:</translation>
    </message>
    <message>
        <source>Show:</source>
        <translation>Zobrazit:</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>Nahradit soubor?</translation>
    </message>
    <message>
        <source>A file of this name is there already.</source>
        <translation>Soubor s&#xa0;tímto názvem už existuje.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Nahradit</translation>
    </message>
    <message>
        <source>line {number}</source>
        <translation>řádek {number}</translation>
    </message>
    <message>
        <source>did you mean “{word}”?</source>
        <translation>nemá tu být „{word}“?</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Disk je plný.</translation>
    </message>
    <message>
        <source>Writing to this place is not allowed.</source>
        <translation>Na toto místo není dovoleno zapisovat.</translation>
    </message>
    <message>
        <source>The folder is not there.</source>
        <translation>Složka neexistuje.</translation>
    </message>
    <message>
        <source>The system says: {reason}.</source>
        <translation>Systém hlásí: {reason}.</translation>
    </message>
    <message>
        <source>Any earlier file is unharmed. You can play on, and save the game somewhere else.</source>
        <translation>Případný starší soubor zůstal neporušený. Můžete hrát dál a&#xa0;hru uložit jinam.</translation>
    </message>
    <message>
        <source>Maps (*.json);;All files (*)</source>
        <translation>Mapy (*.json);;Všechny soubory (*)</translation>
    </message>
    <message>
        <source>The map can&apos;t be saved</source>
        <translation>Mapu nelze uložit</translation>
    </message>
    <message>
        <source>Any earlier file is unharmed.</source>
        <translation>Případný dřívější soubor zůstal nedotčen.</translation>
    </message>
    <message>
        <source>This map can&apos;t be used</source>
        <translation>Tuto mapu nelze použít</translation>
    </message>
    <message>
        <source>It is not written as an action.</source>
        <translation>Takový zápis hra nezná.</translation>
    </message>
    <message>
        <source>Action {number}, “{action}”, can&apos;t be played.</source>
        <translation>Krok č. {number}, „{action}“, nelze zahrát.</translation>
    </message>
    <message>
        <source>This game breaks off</source>
        <translation>Záznam hry je porušený</translation>
    </message>
    <message>
        <source>You can open the game as it stood before that action. The file stays as it is.</source>
        <translation>Hru můžete otevřít tak, jak vypadala před tímto krokem. Soubor se nezmění.</translation>
    </message>
    <message>
        <source>Open up to there</source>
        <translation>Otevřít stav před chybou</translation>
    </message>
</context>
<context>
    <name>GameOpener</name>
    <message>
        <source>Saved games and maps (*.tegame *.json);;All files (*)</source>
        <translation>Uložené hry a&#xa0;mapy (*.tegame *.json);;Všechny soubory (*)</translation>
    </message>
    <message>
        <source>Open a game or a map</source>
        <translation>Otevřít hru nebo mapu</translation>
    </message>
    <message>
        <source>This game can&apos;t be opened</source>
        <translation>Tuto hru nelze otevřít</translation>
    </message>
    <message>
        <source>This game counts for nobody here. The menu can change that.</source>
        <translation>Tato hra se tu nikomu nepočítá. Změnit to můžete v&#xa0;menu.</translation>
    </message>
    <message>
        <source>Your last rated game is not over</source>
        <translation>Máte rozehranou hodnocenou hru</translation>
    </message>
    <message>
        <source>Finish it before you start another, or resign it, which counts as last place.</source>
        <translation>Než začnete další, dohrajte ji, nebo ji vzdejte. Vzdaná hra se počítá jako poslední místo.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Zrušit</translation>
    </message>
    <message>
        <source>Resign it</source>
        <translation>Vzdát ji</translation>
    </message>
    <message>
        <source>Go on with it</source>
        <translation>Pokračovat v&#xa0;ní</translation>
    </message>
    <message>
        <source>This is a save of your rated game, which has gone on since. Opening it forfeits that game, which then counts as last place.</source>
        <translation>V&#xa0;souboru je vaše hodnocená hra, která mezitím pokročila. Když ho otevřete, hru tím vzdáte a&#xa0;započítá se vám poslední místo.</translation>
    </message>
    <message>
        <source>Forfeit the rated game?</source>
        <translation>Vzdát hodnocenou hru?</translation>
    </message>
    <message>
        <source>Forfeit</source>
        <translation>Vzdát</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Otevřít</translation>
    </message>
    <message>
        <source>The game can&apos;t be saved</source>
        <translation>Hru nelze uložit</translation>
    </message>
    <message>
        <source>This is a save of your daily deal, which has gone on since. If you play on from it, the day&apos;s result is marked as played with help.</source>
        <translation>V&#xa0;souboru je vaše rozdání dne, které mezitím pokročilo. Budete-li hrát dál odsud, výsledek dne se označí jako hraný s&#xa0;pomocí.</translation>
    </message>
    <message>
        <source>Go back to an earlier save?</source>
        <translation>Vrátit se k&#xa0;dříve uložené hře?</translation>
    </message>
</context>
<context>
    <name>GamesDialog</name>
    <message>
        <source>Recent games</source>
        <translation>Nedávné hry</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Rozbor</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zavřít</translation>
    </message>
</context>
<context>
    <name>Goals</name>
    <message>
        <source>Pick a goal</source>
        <translation>Vyberte cíl</translation>
    </message>
    <message>
        <source>A click on the board now picks a goal, and plays nothing. Esc goes back.</source>
        <translation>Kliknutím teď vyberete cíl a&#xa0;nic nezahrajete. Klávesou Esc se vrátíte.</translation>
    </message>
    <message>
        <source>First move: {move}</source>
        <translation>První tah: {move}</translation>
    </message>
    <message>
        <source>Another post in {city}</source>
        <translation>Další stanice ve městě {city}</translation>
    </message>
    <message>
        <source>A post in {city}</source>
        <translation>Stanice ve městě {city}</translation>
    </message>
    <message>
        <source>{city} at level 3</source>
        <translation>{city} na úrovni 3</translation>
    </message>
    <message>
        <source>{mission} in full ({points})</source>
        <translation>Celý úkol „{mission}“ ({points})</translation>
    </message>
    <message>
        <source>The end of the road track</source>
        <translation>Konec silniční stupnice</translation>
    </message>
    <message>
        <source>The end of the rail track</source>
        <translation>Konec železniční stupnice</translation>
    </message>
    <message>
        <source>The end of the sea track</source>
        <translation>Konec námořní stupnice</translation>
    </message>
    <message>
        <source>Goal: {goal}</source>
        <translation>Cíl: {goal}</translation>
    </message>
    <message>
        <source>{city} is at level 3, and takes no more posts.</source>
        <translation>Město {city} je na úrovni 3, další stanice v&#xa0;něm už nepřibudou.</translation>
    </message>
    <message>
        <source>{city} is at level 3 already.</source>
        <translation>Město {city} už na úrovni 3&#xa0;je.</translation>
    </message>
    <message>
        <source>{mission} already pays its most.</source>
        <translation>Za úkol „{mission}“ už máte plný počet bodů.</translation>
    </message>
    <message>
        <source>Your marker is at the end of that track already.</source>
        <translation>Váš ukazatel už na konci této stupnice je.</translation>
    </message>
    <message>
        <source>It can&apos;t be done, unless an opponent changes the map.</source>
        <translation>Nejde to, ledaže soupeř změní situaci na mapě.</translation>
    </message>
    <message>
        <source>That is no proof: there may still be one.</source>
        <translation>Není to důkaz: nějaké přesto může existovat.</translation>
    </message>
    <message>
        <source>It would take a lucky city card, or an opponent who changes the map.</source>
        <translation>Musela by přijít šťastná karta města, nebo by soupeř musel změnit situaci na mapě.</translation>
    </message>
    <message>
        <source>The coach has found no way.</source>
        <translation>Trenér žádné řešení nenašel.</translation>
    </message>
    <message>
        <source>You can do it this turn.</source>
        <translation>Jde to hned v&#xa0;tomto tahu.</translation>
    </message>
    <message numerus="yes">
        <source>It takes %n turn(s), and there is no sooner way.</source>
        <translation>
            <numerusform>Potrvá to %n&#xa0;tah a&#xa0;dřív to nejde.</numerusform>
            <numerusform>Potrvá to %n&#xa0;tahy a&#xa0;dřív to nejde.</numerusform>
            <numerusform>Potrvá to %n&#xa0;tahů a&#xa0;dřív to nejde.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It takes %n turn(s).</source>
        <translation>
            <numerusform>Potrvá to %n&#xa0;tah.</numerusform>
            <numerusform>Potrvá to %n&#xa0;tahy.</numerusform>
            <numerusform>Potrvá to %n&#xa0;tahů.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its first move is also the best one.</source>
        <translation>První tah je zároveň ten nejlepší.</translation>
    </message>
    <message>
        <source>Its first move is a good one.</source>
        <translation>První tah je dobrý.</translation>
    </message>
    <message numerus="yes">
        <source>But its first move is about %n point(s) worse than the best.</source>
        <translation>
            <numerusform>První tah je ale asi o&#xa0;%n&#xa0;bod horší než ten nejlepší.</numerusform>
            <numerusform>První tah je ale asi o&#xa0;%n&#xa0;body horší než ten nejlepší.</numerusform>
            <numerusform>První tah je ale asi o&#xa0;%n&#xa0;bodů horší než ten nejlepší.</numerusform>
        </translation>
    </message>
    <message>
        <source>This assumes that the opponents pass.</source>
        <translation>Plán počítá s&#xa0;tím, že soupeři nehrají.</translation>
    </message>
    <message>
        <source>There may be a sooner way.</source>
        <translation>Rychlejší řešení se nepodařilo najít ani vyloučit.</translation>
    </message>
    <message>
        <source>Only a lucky city card could make it sooner.</source>
        <translation>Urychlit by to mohla jen šťastná karta města.</translation>
    </message>
    <message numerus="yes">
        <source>It needs at least %n turn(s), and you have {left} left.</source>
        <translation>
            <numerusform>Potřebujete aspoň %n&#xa0;tah, ale máte už jen {left}.</numerusform>
            <numerusform>Potřebujete aspoň %n&#xa0;tahy, ale máte už jen {left}.</numerusform>
            <numerusform>Potřebujete aspoň %n&#xa0;tahů, ale máte už jen {left}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is proved for the %n turn(s) that you have left.</source>
        <translation>
            <numerusform>Zbývá vám %n&#xa0;tah a&#xa0;ten prokazatelně nestačí.</numerusform>
            <numerusform>Zbývají vám %n&#xa0;tahy a&#xa0;ty prokazatelně nestačí.</numerusform>
            <numerusform>Zbývá vám %n&#xa0;tahů a&#xa0;ty prokazatelně nestačí.</numerusform>
        </translation>
    </message>
    <message>
        <source>Turn {number}: {move}</source>
        <translation>{number}. tah: {move}</translation>
    </message>
    <message>
        <source>No delivery is possible then.</source>
        <translation>V&#xa0;tomto tahu nejde nic přepravit.</translation>
    </message>
    <message>
        <source>Then at upkeep: {card}.</source>
        <translation>Potom ve fázi údržby: {card}.</translation>
    </message>
</context>
<context>
    <name>GoodAfterAmount</name>
    <message>
        <source>coal</source>
        <translation>uhlí</translation>
    </message>
    <message>
        <source>timber</source>
        <translation>dřeva</translation>
    </message>
    <message>
        <source>wool</source>
        <translation>vlny</translation>
    </message>
    <message>
        <source>copper</source>
        <translation>mědi</translation>
    </message>
</context>
<context>
    <name>GoodAsObject</name>
    <message>
        <source>coal</source>
        <translation>uhlí</translation>
    </message>
    <message>
        <source>timber</source>
        <translation>dřevo</translation>
    </message>
    <message>
        <source>wool</source>
        <translation>vlnu</translation>
    </message>
    <message>
        <source>copper</source>
        <translation>měď</translation>
    </message>
</context>
<context>
    <name>Graph</name>
    <message>
        <source>The turn before (Page Up)</source>
        <translation>Předchozí tah (Page Up)</translation>
    </message>
    <message>
        <source>The next turn (Page Down)</source>
        <translation>Další tah (Page Down)</translation>
    </message>
    <message>
        <source>{player}: the lead to expect at the end</source>
        <translation>{player}: očekávaný náskok na konci hry</translation>
    </message>
    <message>
        <source>Lead: {points}</source>
        <translation>Náskok: {points}</translation>
    </message>
    <message>
        <source>Round {round}</source>
        <translation>{round}. kolo</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Příprava</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Take help?</source>
        <translation>Využít pomoc?</translation>
    </message>
    <message>
        <source>Take help</source>
        <translation>Využít pomoc</translation>
    </message>
    <message>
        <source>Forfeit the rated game?</source>
        <translation>Vzdát hodnocenou hru?</translation>
    </message>
    <message>
        <source>Forfeit</source>
        <translation>Vzdát</translation>
    </message>
    <message>
        <source>A rated game is played without help. If you take it, this game counts as last place for your rating, and you may play on as in a casual one.</source>
        <translation>Hodnocená hra se hraje bez pomoci. Pokud ji využijete, do ratingu se vám započítá poslední místo. Hru pak můžete dohrát jako přátelskou.</translation>
    </message>
    <message>
        <source>With help, this try can earn only the first star.</source>
        <translation>S&#xa0;pomocí lze v&#xa0;tomto pokusu získat jen první hvězdu.</translation>
    </message>
    <message>
        <source>Once a seat has changed hands, this try can earn no star.</source>
        <translation>Když místo převezme někdo jiný, nelze v&#xa0;tomto pokusu získat žádnou hvězdu.</translation>
    </message>
    <message>
        <source>Your result for this day will say that you played with help.</source>
        <translation>U&#xa0;vašeho výsledku za tento den bude uvedeno, že jste hráli s&#xa0;pomocí.</translation>
    </message>
</context>
<context>
    <name>IdeaPhrases</name>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n&#xa0;bod</numerusform>
            <numerusform>%n&#xa0;body</numerusform>
            <numerusform>%n&#xa0;bodů</numerusform>
        </translation>
    </message>
    <message>
        <source>no points</source>
        <translation>0&#xa0;bodů</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n&#xa0;posun</numerusform>
            <numerusform>%n&#xa0;posuny</numerusform>
            <numerusform>%n&#xa0;posunů</numerusform>
        </translation>
    </message>
    <message>
        <source>no steps</source>
        <translation>0&#xa0;posunů</translation>
    </message>
    <message>
        <source>a bonus step</source>
        <translation>posun navíc</translation>
    </message>
    <message numerus="yes">
        <source>%n bonus step(s)</source>
        <translation>
            <numerusform>%n&#xa0;posun navíc</numerusform>
            <numerusform>%n&#xa0;posuny navíc</numerusform>
            <numerusform>%n&#xa0;posunů navíc</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n&#xa0;kartu</numerusform>
            <numerusform>%n&#xa0;karty</numerusform>
            <numerusform>%n&#xa0;karet</numerusform>
        </translation>
    </message>
    <message>
        <source>no cards</source>
        <translation>0&#xa0;karet</translation>
    </message>
    <message>
        <source>a city card</source>
        <translation>kartu města</translation>
    </message>
    <message numerus="yes">
        <source>%n city card(s)</source>
        <translation>
            <numerusform>%n&#xa0;kartu města</numerusform>
            <numerusform>%n&#xa0;karty měst</numerusform>
            <numerusform>%n&#xa0;karet měst</numerusform>
        </translation>
    </message>
    <message>
        <source>a mission</source>
        <translation>úkol</translation>
    </message>
    <message numerus="yes">
        <source>%n mission(s)</source>
        <translation>
            <numerusform>%n&#xa0;úkol</numerusform>
            <numerusform>%n&#xa0;úkoly</numerusform>
            <numerusform>%n&#xa0;úkolů</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n post(s)</source>
        <translation>
            <numerusform>%n&#xa0;stanici</numerusform>
            <numerusform>%n&#xa0;stanice</numerusform>
            <numerusform>%n&#xa0;stanic</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n transport card(s)</source>
        <translation>
            <numerusform>%n&#xa0;kartu přepravy</numerusform>
            <numerusform>%n&#xa0;karty přepravy</numerusform>
            <numerusform>%n&#xa0;karet přepravy</numerusform>
        </translation>
    </message>
    <message>
        <source>one city</source>
        <translation>jedno město</translation>
    </message>
    <message numerus="yes">
        <source>%n cities</source>
        <translation>
            <numerusform>%n&#xa0;město</numerusform>
            <numerusform>%n&#xa0;města</numerusform>
            <numerusform>%n&#xa0;měst</numerusform>
        </translation>
    </message>
    <message>
        <source>one delivery</source>
        <translation>jednu přepravu</translation>
    </message>
    <message numerus="yes">
        <source>%n deliveries</source>
        <translation>
            <numerusform>%n&#xa0;přepravu</numerusform>
            <numerusform>%n&#xa0;přepravy</numerusform>
            <numerusform>%n&#xa0;přeprav</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n linked cities</source>
        <translation>
            <numerusform>%n&#xa0;propojené město</numerusform>
            <numerusform>%n&#xa0;propojená města</numerusform>
            <numerusform>%n&#xa0;propojených měst</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n upgrade(s)</source>
        <translation>
            <numerusform>%n&#xa0;povýšení</numerusform>
            <numerusform>%n&#xa0;povýšení</numerusform>
            <numerusform>%n&#xa0;povýšení</numerusform>
        </translation>
    </message>
    <message>
        <source>{amount} instead of {other}</source>
        <translation>{amount} místo {other}</translation>
    </message>
    <message>
        <source>{amount} instead of none</source>
        <translation>{amount} (jinak nic)</translation>
    </message>
    <message>
        <source>{first} and {last}</source>
        <translation>{first} a&#xa0;{last}</translation>
    </message>
    <message>
        <source>coal</source>
        <translation>uhlí</translation>
    </message>
    <message>
        <source>timber</source>
        <translation>dřevo</translation>
    </message>
    <message>
        <source>wool</source>
        <translation>vlnu</translation>
    </message>
    <message>
        <source>copper</source>
        <translation>měď</translation>
    </message>
    <message>
        <source>road card</source>
        <translation>silniční kartu</translation>
    </message>
    <message>
        <source>rail card</source>
        <translation>železniční kartu</translation>
    </message>
    <message>
        <source>sea card</source>
        <translation>námořní kartu</translation>
    </message>
    <message>
        <source>the lorry</source>
        <translation>auto</translation>
    </message>
    <message>
        <source>the train</source>
        <translation>vlak</translation>
    </message>
    <message>
        <source>the ship</source>
        <translation>loď</translation>
    </message>
</context>
<context>
    <name>Ideas</name>
    <message>
        <source>Look a few turns ahead. Which city could reach level 3 with many of your posts in it?</source>
        <translation>Podívejte se o&#xa0;pár tahů dopředu. Které město by mohlo dojít na úroveň 3, až v&#xa0;něm budete mít hodně stanic?</translation>
    </message>
    <message>
        <source>One of your cities is close to level 3. Where can you get the good that it lacks?</source>
        <translation>Jedno z&#xa0;vašich měst má blízko k&#xa0;úrovni 3. Kde seženete zboží, které mu chybí?</translation>
    </message>
    <message>
        <source>Which city card would you use most in your next turns?</source>
        <translation>Kterou kartu města v&#xa0;příštích tazích využijete nejvíc?</translation>
    </message>
    <message>
        <source>Can you prepare a flawless upgrade for your next turn?</source>
        <translation>Dokážete si na příští tah připravit bezchybné povýšení?</translation>
    </message>
    <message>
        <source>Look further along the tracks. Which marker has the best spaces ahead?</source>
        <translation>Podívejte se na stupnicích dál dopředu. Který ukazatel má před sebou nejlepší pole?</translation>
    </message>
    <message>
        <source>One of your cities is down to its last cube. Where would that do most?</source>
        <translation>V&#xa0;jednom z&#xa0;vašich měst zbývá poslední kostička. Kde bude nejužitečnější?</translation>
    </message>
    <message>
        <source>Which of your deliveries could {player} spoil, and which can wait?</source>
        <translation>Kterou přepravu vám může překazit {player}, a&#xa0;která počká?</translation>
    </message>
    <message>
        <source>Which card of the display would {player} like?</source>
        <translation>O&#xa0;kterou kartu z&#xa0;nabídky měst asi stojí {player}?</translation>
    </message>
    <message>
        <source>Before you finish a city, count the posts that {player} has in it.</source>
        <translation>Než nějaké město povýšíte na úroveň 3, spočítejte, kolik stanic v&#xa0;něm má {player}.</translation>
    </message>
    <message>
        <source>Which city has goods that you could deliver well?</source>
        <translation>Které město má zboží, pro které najdete dobrou přepravu?</translation>
    </message>
    <message>
        <source>Several choices are about equally good here. Follow your own plan.</source>
        <translation>Několik možností je tu zhruba stejně dobrých. Držte se svého plánu.</translation>
    </message>
    <message>
        <source>No other choice makes a difference.</source>
        <translation>Žádná jiná volba by nic nezměnila.</translation>
    </message>
    <message>
        <source>Look a few turns ahead. Which city with a star could you use more than once?</source>
        <translation>Podívejte se o&#xa0;pár tahů dopředu. Které město s&#xa0;hvězdou můžete využít víckrát?</translation>
    </message>
    <message>
        <source>Look at your mission {mission}. Which goods will you need for it?</source>
        <translation>Podívejte se na svůj úkol „{mission}“. Jaké zboží k&#xa0;němu budete potřebovat?</translation>
    </message>
    <message>
        <source>Compare the steps, the cards and the points of a few deliveries.</source>
        <translation>Porovnejte u&#xa0;několika přeprav posuny, karty a&#xa0;body.</translation>
    </message>
    <message>
        <source>Read both lanes to their end.</source>
        <translation>Projděte si obě trasy až do konce.</translation>
    </message>
    <message>
        <source>Compare the spaces just ahead of your markers.</source>
        <translation>Porovnejte pole těsně před svými ukazateli.</translation>
    </message>
    <message>
        <source>See which mission suits your posts and your goods.</source>
        <translation>Podívejte se, který úkol se hodí k&#xa0;vašim stanicím a&#xa0;zboží.</translation>
    </message>
    <message>
        <source>Think of what your next delivery will need.</source>
        <translation>Myslete na to, co bude potřebovat vaše příští přeprava.</translation>
    </message>
    <message>
        <source>Finishing a city</source>
        <translation>Dokončení města</translation>
    </message>
    <message>
        <source>Put your posts in a few cities, and take those to level 3.</source>
        <translation>Soustřeďte stanice do několika měst a&#xa0;ta doveďte na úroveň 3.</translation>
    </message>
    <message>
        <source>Count your posts in the cities that are close to level 3.</source>
        <translation>Spočítejte si stanice ve městech, která mají blízko k&#xa0;úrovni 3.</translation>
    </message>
    <message>
        <source>Your own cities</source>
        <translation>Vlastní města</translation>
    </message>
    <message>
        <source>Look first at the cities whose cards you hold: a post there both scores and earns a bonus step.</source>
        <translation>Dívejte se nejdřív na města, jejichž karty máte: stanice tam přináší body i&#xa0;posun navíc.</translation>
    </message>
    <message>
        <source>Look at your city cards. Can you deliver to one of those cities?</source>
        <translation>Podívejte se na své karty měst. Můžete do některého z&#xa0;nich něco přepravit?</translation>
    </message>
    <message>
        <source>The right city card</source>
        <translation>Správná karta města</translation>
    </message>
    <message>
        <source>Take the cards of cities where you have posts, or soon will.</source>
        <translation>Berte karty měst, kde stanice máte nebo brzy mít budete.</translation>
    </message>
    <message>
        <source>Look at the display. Which card would pay you most?</source>
        <translation>Podívejte se na nabídku měst. Která karta by vám vynesla nejvíc?</translation>
    </message>
    <message>
        <source>Bonus steps</source>
        <translation>Posuny navíc</translation>
    </message>
    <message>
        <source>Deliver from and to cities with a star: each end is a free step.</source>
        <translation>Přepravujte mezi městy s&#xa0;hvězdou: každý takový konec je posun zdarma.</translation>
    </message>
    <message>
        <source>Follow the stars. Which delivery earns the most bonus steps?</source>
        <translation>Řiďte se hvězdami. Která přeprava dá nejvíc posunů navíc?</translation>
    </message>
    <message>
        <source>Flawless upgrades</source>
        <translation>Bezchybná povýšení</translation>
    </message>
    <message>
        <source>Watch for a city&apos;s last cube, and send it to a city&apos;s last demand.</source>
        <translation>Hlídejte si poslední kostičku města a&#xa0;pošlete ji tam, kde zbývá poslední poptávka.</translation>
    </message>
    <message>
        <source>Is there a last cube that can meet a last demand?</source>
        <translation>Nemůže někde poslední kostička splnit poslední poptávku?</translation>
    </message>
    <message>
        <source>Spending your cards</source>
        <translation>Utrácení karet</translation>
    </message>
    <message>
        <source>Prefer long trips: a card does nothing in your hand, but moves a marker when it is paid.</source>
        <translation>Dávejte přednost dlouhým přepravám: karta v&#xa0;ruce nedělá nic, zaplacená posune ukazatel.</translation>
    </message>
    <message>
        <source>Your cards do nothing in your hand. Can you spend more of them?</source>
        <translation>Karty v&#xa0;ruce nic nedělají. Dokážete jich utratit víc?</translation>
    </message>
    <message>
        <source>Winning cards back</source>
        <translation>Karty, které se vrátí</translation>
    </message>
    <message>
        <source>Before you pay, see which markers have transport cards just ahead, and move those.</source>
        <translation>Než zaplatíte, podívejte se, které ukazatele mají hned před sebou karty přepravy, a&#xa0;posuňte právě ty.</translation>
    </message>
    <message>
        <source>Look at the next spaces of the tracks. Which steps win you cards back?</source>
        <translation>Podívejte se na nejbližší pole stupnic. Které posuny vám vrátí karty?</translation>
    </message>
    <message>
        <source>The right lane</source>
        <translation>Správná trasa</translation>
    </message>
    <message>
        <source>At every crossing, read both lanes to their end before you choose.</source>
        <translation>Na každém křížení si před volbou projděte obě trasy až do konce.</translation>
    </message>
    <message>
        <source>{marker} is coming to a crossing. Read both lanes to their end.</source>
        <translation>{marker} má před sebou křížení. Projděte si obě trasy až do konce.</translation>
    </message>
    <message>
        <source>Reaching a reward</source>
        <translation>Odměna na dosah</translation>
    </message>
    <message>
        <source>Count the steps to the best space of each track, and give your bonus steps to that marker.</source>
        <translation>Spočítejte si, jak daleko je nejlepší pole každé stupnice, a&#xa0;posuny navíc rozdělte podle toho.</translation>
    </message>
    <message>
        <source>Something good is within reach on the tracks. Count the steps to it.</source>
        <translation>Na stupnicích máte na dosah něco dobrého. Spočítejte si k&#xa0;tomu posuny.</translation>
    </message>
    <message>
        <source>Cards for the next turn</source>
        <translation>Karty na příští tah</translation>
    </message>
    <message>
        <source>Before you pay, find your next delivery, and make sure that you will have the cards for it.</source>
        <translation>Než zaplatíte, najděte si příští přepravu a&#xa0;ověřte, že na ni budete mít karty.</translation>
    </message>
    <message>
        <source>Think ahead. Which cards will your next deliveries need?</source>
        <translation>Myslete dopředu. Jaké karty budete potřebovat na příští přepravy?</translation>
    </message>
    <message>
        <source>Goods for the next turn</source>
        <translation>Zboží na příští tah</translation>
    </message>
    <message>
        <source>Choose a destination by what you can send from it next.</source>
        <translation>Vybírejte cíl podle toho, co z&#xa0;něj budete moci poslat dál.</translation>
    </message>
    <message>
        <source>Every destination is your next origin. Which one has goods that you can use?</source>
        <translation>Z&#xa0;každého cíle můžete příště vyjet. Který má zboží, jaké se vám hodí?</translation>
    </message>
    <message>
        <source>The turn order</source>
        <translation>Pořadí hráčů</translation>
    </message>
    <message>
        <source>In a round&apos;s last turn, see whether a step more would let you play before a rival.</source>
        <translation>V&#xa0;posledním tahu kola zjistěte, zda vás další posun nedostane v&#xa0;pořadí před soupeře.</translation>
    </message>
    <message>
        <source>The round is ending. Can you play before {player} in the next?</source>
        <translation>Kolo končí. Dokážete v&#xa0;tom příštím hrát dřív než {player}?</translation>
    </message>
    <message>
        <source>Getting there first</source>
        <translation>Předběhnutí soupeře</translation>
    </message>
    <message>
        <source>Find your rival&apos;s best delivery, and see whether you can take its cube, its demand or its card.</source>
        <translation>Najděte soupeřovu nejlepší přepravu a&#xa0;zkuste mu vzít její kostičku, poptávku nebo kartu.</translation>
    </message>
    <message>
        <source>What would {player} like to do next? Can you get there first?</source>
        <translation>Co asi chystá {player}? Můžete tam být dřív?</translation>
    </message>
    <message>
        <source>No gifts for rivals</source>
        <translation>Žádné dárky soupeřům</translation>
    </message>
    <message>
        <source>Before you deliver, ask what it leaves the others: an upgrade, fresh goods or points.</source>
        <translation>Před přepravou se ptejte, co tím necháte ostatním: povýšení, nové zboží, nebo body.</translation>
    </message>
    <message>
        <source>Careful: one tempting move would help {player}.</source>
        <translation>Pozor: na jeden lákavý tah jen čeká {player}.</translation>
    </message>
    <message>
        <source>Serving a mission</source>
        <translation>Plnění úkolu</translation>
    </message>
    <message>
        <source>Read your missions before each turn, and see what the next step of each would pay.</source>
        <translation>Před každým tahem si přečtěte své úkoly a&#xa0;zjistěte, co by vynesl další krok každého z&#xa0;nich.</translation>
    </message>
    <message>
        <source>Look at your mission {mission}. How can you get further with it?</source>
        <translation>Podívejte se na svůj úkol „{mission}“. Čím v&#xa0;něm postoupíte?</translation>
    </message>
    <message>
        <source>The mission that fits</source>
        <translation>Úkol, který se hodí</translation>
    </message>
    <message>
        <source>Keep the mission that your posts and your next deliveries serve anyway.</source>
        <translation>Nechte si úkol, který vaše stanice a&#xa0;příští přepravy plní tak jako tak.</translation>
    </message>
    <message>
        <source>Which of the two missions suits what you have, and where you are going?</source>
        <translation>Který z&#xa0;obou úkolů se hodí k&#xa0;tomu, co máte a&#xa0;kam míříte?</translation>
    </message>
</context>
<context>
    <name>Instructions</name>
    <message>
        <source>Before the first turn</source>
        <translation>Před prvním tahem</translation>
    </message>
    <message>
        <source>Round {round} begins</source>
        <translation>Začíná {round}. kolo</translation>
    </message>
    <message>
        <source>{player} goes on</source>
        <translation>{player} pokračuje</translation>
    </message>
    <message>
        <source>{player} plays</source>
        <translation>Hraje {player}</translation>
    </message>
    <message>
        <source>, then </source>
        <translation>, pak </translation>
    </message>
    <message>
        <source>any one card</source>
        <translation>libovolná karta</translation>
    </message>
    <message>
        <source>Pay {cards}</source>
        <translation>Platí se: {cards}</translation>
    </message>
    <message>
        <source>{city}: take away a cube of {of_good}</source>
        <translation>{city}: odeberte kostičku {of_good}</translation>
    </message>
    <message>
        <source>{city}: put its second post there</source>
        <translation>{city}: postavte tam jeho druhou stanici</translation>
    </message>
    <message>
        <source>{city}: put its post on the demand for {good}</source>
        <translation>{city}: dejte jeho stanici na poptávku ({good})</translation>
    </message>
    <message>
        <source>It can&apos;t deliver: discard this turn&apos;s post</source>
        <translation>Nemůže přepravit: odložte stanici tohoto tahu</translation>
    </message>
    <message numerus="yes">
        <source>{city}: fill up to %n cube(s) of {of_good}</source>
        <translation>
            <numerusform>{city}: doplňte zboží na %n&#xa0;kostičku {of_good}</numerusform>
            <numerusform>{city}: doplňte zboží na %n&#xa0;kostičky {of_good}</numerusform>
            <numerusform>{city}: doplňte zboží na %n&#xa0;kostiček {of_good}</numerusform>
        </translation>
    </message>
    <message>
        <source>{city}: remove the tile and its cubes</source>
        <translation>{city}: odstraňte destičku i&#xa0;s&#xa0;kostičkami</translation>
    </message>
    <message numerus="yes">
        <source>{city}: clear the cubes, turn the tile, lay %n cube(s) of {of_good}</source>
        <translation>
            <numerusform>{city}: kostičky pryč, otočte destičku, položte %n&#xa0;kostičku {of_good}</numerusform>
            <numerusform>{city}: kostičky pryč, otočte destičku, položte %n&#xa0;kostičky {of_good}</numerusform>
            <numerusform>{city}: kostičky pryč, otočte destičku, položte %n&#xa0;kostiček {of_good}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move its lorry %n space(s): {lanes}</source>
        <translation>
            <numerusform>Posuňte auto o&#xa0;%n&#xa0;pole: {lanes}</numerusform>
            <numerusform>Posuňte auto o&#xa0;%n&#xa0;pole: {lanes}</numerusform>
            <numerusform>Posuňte auto o&#xa0;%n&#xa0;polí: {lanes}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move its train %n space(s): {lanes}</source>
        <translation>
            <numerusform>Posuňte vlak o&#xa0;%n&#xa0;pole: {lanes}</numerusform>
            <numerusform>Posuňte vlak o&#xa0;%n&#xa0;pole: {lanes}</numerusform>
            <numerusform>Posuňte vlak o&#xa0;%n&#xa0;polí: {lanes}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move its ship %n space(s): {lanes}</source>
        <translation>
            <numerusform>Posuňte loď o&#xa0;%n&#xa0;pole: {lanes}</numerusform>
            <numerusform>Posuňte loď o&#xa0;%n&#xa0;pole: {lanes}</numerusform>
            <numerusform>Posuňte loď o&#xa0;%n&#xa0;polí: {lanes}</numerusform>
        </translation>
    </message>
    <message>
        <source>Give it {cards}</source>
        <translation>Do ruky: {cards}</translation>
    </message>
    <message>
        <source>{player} gets the top mission card, unseen</source>
        <translation>{player} dostane horní kartu úkolu, lícem dolů</translation>
    </message>
    <message>
        <source>{player} gets the top mission card, unseen. It counts as: {mission}</source>
        <translation>{player} dostane horní kartu úkolu, lícem dolů. Platí jako: {mission}</translation>
    </message>
    <message>
        <source>Give it a blank city card, and turn up the next</source>
        <translation>Dejte mu prázdnou kartu města a&#xa0;otočte další</translation>
    </message>
    <message>
        <source>Give it the city card {city}, and turn up the next</source>
        <translation>Dejte mu kartu města {city} a&#xa0;otočte další</translation>
    </message>
    <message>
        <source>Take your places and your cards. {places}</source>
        <translation>Upravte pořadí a&#xa0;vezměte si karty. {places}</translation>
    </message>
</context>
<context>
    <name>InvitationPanel</name>
    <message>
        <source>Invitation</source>
        <translation>Pozvánka</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Zkopírovat</translation>
    </message>
    <message>
        <source>Copy it, to paste into a chat</source>
        <translation>Zkopírovat, aby šla vložit do zprávy</translation>
    </message>
    <message>
        <source>Your address</source>
        <translation>Vaše adresa</translation>
    </message>
    <message>
        <source>By which your friends reach this computer: at home, in a VPN, or your router&apos;s</source>
        <translation>Adresa, na které přátelé najdou tento počítač: v&#xa0;domácí síti, ve VPN, nebo adresa vašeho routeru</translation>
    </message>
    <message>
        <source>Allow hints</source>
        <translation>Povolit rady</translation>
    </message>
    <message>
        <source>What to do if the firewall keeps your friends out</source>
        <translation>Co dělat, když firewall hosty nepustí</translation>
    </message>
    <message>
        <source>Firewall…</source>
        <translation>Firewall…</translation>
    </message>
    <message>
        <source>A friend chooses Join, and pastes this line. It works on a home network or a VPN. From elsewhere, forward TCP port {port} on your router, and enter its address.</source>
        <translation>Host zvolí Připojit se a&#xa0;vloží tento řádek. Funguje v&#xa0;domácí síti i&#xa0;ve VPN. Pro hru odjinud přesměrujte na routeru TCP port {port} a&#xa0;zadejte adresu routeru.</translation>
    </message>
    <message>
        <source>Enter a name or an address, such as 192.168.1.20. Add :PORT if your router changes the port.</source>
        <translation>Zadejte název nebo adresu, třeba 192.168.1.20. Pokud router mění port, připište :PORT.</translation>
    </message>
    <message>
        <source>Windows keeps the game blocked if its question was cancelled, or was put to a user who is no administrator. To undo that, an administrator opens Windows Defender Firewall with Advanced Security (wf.msc), and deletes the Inbound Rules that block Transport Empire or Python. Then host again, and allow it. On other systems, let TCP port {port} in.</source>
        <translation>Systém Windows hru trvale zablokuje, když jeho dotaz někdo zruší nebo když se zeptá uživatele, který není správce. Správce to napraví tak, že otevře Firewall v&#xa0;programu Windows Defender s&#xa0;pokročilým zabezpečením (wf.msc) a&#xa0;odstraní příchozí pravidla, která blokují Transport Empire nebo Python. Pak hru znovu otevřete hostům a&#xa0;povolte ji. V&#xa0;jiných systémech povolte příchozí TCP port {port}.</translation>
    </message>
    <message>
        <source>If nobody can join</source>
        <translation>Když se nikdo nemůže připojit</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Zkopírováno</translation>
    </message>
</context>
<context>
    <name>JoinDialog</name>
    <message>
        <source>Join a game</source>
        <translation>Připojit se ke hře</translation>
    </message>
    <message>
        <source>Paste the line that the host has sent you</source>
        <translation>Vložte řádek, který máte od hostitele</translation>
    </message>
    <message>
        <source>The others see it, and the game counts for the profile of that name</source>
        <translation>Uvidí ho ostatní a&#xa0;hra se započítá do profilu s&#xa0;tímto jménem</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Pozvánka</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Vaše jméno</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Zrušit</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Připojit se</translation>
    </message>
    <message>
        <source>To host a game yourself, choose New game, and give a seat to a guest.</source>
        <translation>Chcete-li být hostitelem, zvolte Nová hra a&#xa0;jedno z&#xa0;míst dejte hostovi.</translation>
    </message>
    <message>
        <source>You return to your seat at {address}. For another seat, enter another name.</source>
        <translation>Vrátíte se na své místo na adrese {address}. Chcete-li další místo, zadejte jiné jméno.</translation>
    </message>
    <message>
        <source>The host is at {address}. Its computer deals the cards, and holds every secret.</source>
        <translation>Hostitel je na adrese {address}. Hostitelský počítač rozdává karty a&#xa0;zná i&#xa0;ty skryté.</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>The game is running already</source>
        <translation>Hra už běží</translation>
    </message>
    <message>
        <source>Its window has your saved games open, and does not answer. End it, and then start the game again.</source>
        <translation>Její okno má otevřené vaše uložené hry a&#xa0;neodpovídá. Ukončete ji a&#xa0;pak ji spusťte znovu.</translation>
    </message>
</context>
<context>
    <name>LearnDialog</name>
    <message>
        <source>{title} (done)</source>
        <translation>{title} (hotovo)</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>Naučit se hrát</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation>Výuka</translation>
    </message>
    <message>
        <source>A guided game of about ten minutes</source>
        <translation>Hra s&#xa0;průvodcem, asi na deset minut</translation>
    </message>
    <message>
        <source>Lessons in playing well, each one turn to solve</source>
        <translation>Lekce dobré hry, v&#xa0;každé řešíte jeden tah</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Pravidla</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Strategie</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zavřít</translation>
    </message>
</context>
<context>
    <name>LessonGuide</name>
    <message>
        <source>Solved!</source>
        <translation>Vyřešeno!</translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation>Ještě to není ono</translation>
    </message>
    <message>
        <source>Set the position up again</source>
        <translation>Vrátit se k&#xa0;výchozí pozici</translation>
    </message>
    <message>
        <source>Have it played on the board</source>
        <translation>Přehrát řešení na herním plánu</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Strategie</translation>
    </message>
    <message>
        <source>Read more about this in the rulebook</source>
        <translation>Přečíst si o&#xa0;tom víc v&#xa0;pravidlech</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Váš tah</translation>
    </message>
    <message>
        <source>Play one whole turn</source>
        <translation>Zahrajte jeden celý tah</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Zkusit znovu</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Další lekce</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Dokončit</translation>
    </message>
    <message>
        <source>Go to the list of lessons</source>
        <translation>Přejít na seznam lekcí</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>Všechny lekce</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>Řešení</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Ukázat řešení</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Cards that pay for themselves</source>
        <translation>Karty, které se vrátí</translation>
    </message>
    <message>
        <source>Every card that you pay is a step, and steps win cards back. So look at the spaces ahead of your markers before you pay: a dear journey can cost nothing.</source>
        <translation>Každá zaplacená karta je posun a&#xa0;posuny přinášejí nové karty. Před placením se proto podívejte, co leží před vašimi ukazateli: i&#xa0;drahá přeprava může vyjít zadarmo.</translation>
    </message>
    <message>
        <source>Look for a long journey between two starred cities: each card and each star is a step.</source>
        <translation>Hledejte dlouhou přepravu mezi dvěma městy s&#xa0;hvězdou: každá karta i&#xa0;každá hvězda je jeden posun.</translation>
    </message>
    <message>
        <source>Reading the lanes</source>
        <translation>Jak číst trasy</translation>
    </message>
    <message>
        <source>A lane holds until the next crossing, so never judge it by its first space. Read on, and count how far your cards and bonus steps will take you.</source>
        <translation>Trasa platí až do dalšího křížení, proto ji nesuďte podle prvního pole. Podívejte se dál a&#xa0;spočítejte si, kam s&#xa0;kartami a&#xa0;posuny navíc dojedete.</translation>
    </message>
    <message>
        <source>Look three spaces ahead of your train, in both lanes. A delivery between two starred cities gives steps enough.</source>
        <translation>Podívejte se tři pole před svůj vlak, na obě trasy. Přeprava mezi dvěma městy s&#xa0;hvězdou vám dá posunů dost.</translation>
    </message>
    <message>
        <source>The upper lane begins with a card and the lower one with nothing, but its third space is a city card. Bonus steps helped you there, so you still have cards for your next turn.</source>
        <translation>Horní trasa začíná kartou a&#xa0;spodní ničím, jenže na jejím třetím poli je karta města. Pomohly vám tam posuny navíc, takže máte karty i&#xa0;na příští tah.</translation>
    </message>
    <message>
        <source>Bonus steps and flawless upgrades</source>
        <translation>Posuny navíc a&#xa0;bezchybné povýšení</translation>
    </message>
    <message>
        <source>Bonus steps cost no card. A starred origin gives one, a starred destination another, and a city&apos;s last cube a third, if it meets the destination&apos;s last demand.</source>
        <translation>Posuny navíc nestojí žádnou kartu. Jeden dává výchozí město s&#xa0;hvězdou, druhý cílové a&#xa0;třetí poslední kostička města, pokud splní poslední poptávku cíle.</translation>
    </message>
    <message>
        <source>Which of your cities has just one cube left? Look for a starred city that wants that good and nothing else.</source>
        <translation>Kterému z&#xa0;vašich měst zbývá jediná kostička? Hledejte město s&#xa0;hvězdou, které poptává už jen toto zboží.</translation>
    </message>
    <message>
        <source>That is the delivery. Now lead a marker to a city card: look at the crossing ahead of your lorry.</source>
        <translation>To je ta pravá přeprava. Teď ještě dojeďte pro kartu města: podívejte se na křížení před svým autem.</translation>
    </message>
    <message>
        <source>Missions</source>
        <translation>Úkoly</translation>
    </message>
    <message>
        <source>A mission&apos;s table shows what one more post or delivery would bring, and a single turn can serve several missions. Point at each of yours to light its cities.</source>
        <translation>Tabulka úkolu ukazuje, co by vynesla další stanice či přeprava, a&#xa0;jediný tah může posloužit několika úkolům. Najeďte na úkol myší a&#xa0;jeho města se rozsvítí.</translation>
    </message>
    <message>
        <source>What an upgrade gives the others</source>
        <translation>Co povýšení dá ostatním</translation>
    </message>
    <message>
        <source>At level 3 a city pays 2 points for every post in it, whoever upgraded it. So count your rival&apos;s posts as well as your own: the most points are not always the best turn.</source>
        <translation>Na úrovni 3&#xa0;dává město 2&#xa0;body za každou stanici, ať je povýšil kdokoli. Počítejte proto i&#xa0;soupeřovy stanice: tah s&#xa0;nejvíce body nemusí být nejlepší.</translation>
    </message>
    <message>
        <source>The preview under the map shows every player&apos;s points. Look for a turn that scores for a city card and a mission, and gives Red nothing.</source>
        <translation>Náhled pod mapou ukazuje body všech hráčů. Hledejte tah, který boduje za kartu města i&#xa0;za úkol a&#xa0;Červenému nedá nic.</translation>
    </message>
    <message>
        <source>The cities are right. Your lorry and your train are each one step from their last points: move both.</source>
        <translation>Města máte správně. Autu i&#xa0;vlaku chybí k&#xa0;posledním bodům jediný posun: pohněte oběma.</translation>
    </message>
    <message>
        <source>Coal to Warsaw gives you 11 points and Red none. Copper to Amsterdam would give you 13, but would raise it to level 3, and Red&apos;s three posts there would gain 6.</source>
        <translation>Uhlí do Varšavy vám dá 11&#xa0;bodů a&#xa0;Červenému nic. Měď do Amsterdamu by vám dala 13, ale povýšila by ho na úroveň 3&#xa0;a&#xa0;Červený by za své tři stanice získal 6.</translation>
    </message>
    <message>
        <source>The journey to Lyon took your whole hand, but gave 5 steps, and the spaces on the way brought at least three cards back. The short trip to Istanbul would have cost one card, and given only 2 steps.</source>
        <translation>Přeprava do Lyonu stála všechny karty, ale dala 5 posunů a&#xa0;pole cestou vám nejméně tři karty vrátila. Krátká cesta do Istanbulu by stála jedinou kartu, ale dala by jen 2 posuny.</translation>
    </message>
    <message>
        <source>The cities are right. Now choose the lanes, and spend the bonus steps, where cards lie ahead.</source>
        <translation>Města máte správně. Teď ještě volte trasy i&#xa0;posuny navíc tak, abyste dojeli na pole s&#xa0;kartami.</translation>
    </message>
    <message>
        <source>Frankfurt and Milan are both starred, and Frankfurt&apos;s last coal met Milan&apos;s last demand: three free steps. Coal from Istanbul would have upgraded Milan too, but not flawlessly.</source>
        <translation>Frankfurt i&#xa0;Milán mají hvězdu a&#xa0;poslední uhlí z&#xa0;Frankfurtu splnilo poslední poptávku Milána: tři posuny zdarma. Uhlí z&#xa0;Istanbulu by Milán povýšilo také, ale ne bezchybně.</translation>
    </message>
    <message>
        <source>One mission wants a post in a new city with a violet seal, and the other wants wool. Serve both at once.</source>
        <translation>Jeden úkol chce stanici v&#xa0;dalším městě s&#xa0;fialovou pečetí, druhý chce vlnu. Splňte obojí naráz.</translation>
    </message>
    <message>
        <source>A post in Jorla adds 2 points to Highlands, and the wool adds 2 to Wool Clip. Copper from Brinmor would have reached Jorla too, but served only one mission.</source>
        <translation>Stanice v&#xa0;Jorle přidá 2 body úkolu Vysočina a&#xa0;vlna 2 body úkolu Ovčí stříž. Měď z&#xa0;Brinmoru by do Jorly dojela také, ale pomohla by jen jednomu úkolu.</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>for a first game</source>
        <translation>na první hru</translation>
    </message>
    <message>
        <source>Apprentice</source>
        <translation>Učeň</translation>
    </message>
    <message>
        <source>easy</source>
        <translation>snadný soupeř</translation>
    </message>
    <message>
        <source>Clerk</source>
        <translation>Úředník</translation>
    </message>
    <message>
        <source>medium</source>
        <translation>středně silný soupeř</translation>
    </message>
    <message>
        <source>Merchant</source>
        <translation>Kupec</translation>
    </message>
    <message>
        <source>hard</source>
        <translation>těžký soupeř</translation>
    </message>
    <message>
        <source>Magnate</source>
        <translation>Magnát</translation>
    </message>
    <message>
        <source>the strongest</source>
        <translation>nejsilnější soupeř</translation>
    </message>
    <message>
        <source>Tycoon</source>
        <translation>Velkomagnát</translation>
    </message>
</context>
<context>
    <name>LicencesDialog</name>
    <message>
        <source>Licences</source>
        <translation>Licence</translation>
    </message>
    <message>
        <source>The game uses Qt and Qt for Python under the GNU LGPL 3. They are separate libraries, which you may replace; their source code is at download.qt.io. Each notice is shown in its original wording.</source>
        <translation>Hra používá Qt a&#xa0;Qt for Python pod licencí GNU LGPL&#xa0;3. Jsou to samostatné knihovny, které můžete nahradit; jejich zdrojový kód najdete na download.qt.io. Každá licence je uvedena v&#xa0;původním znění.</translation>
    </message>
    <message>
        <source>Parts of the game</source>
        <translation>Součásti hry</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Znění licence</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zavřít</translation>
    </message>
</context>
<context>
    <name>MapCanvas</name>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>There is no room for a city there.</source>
        <translation>Tam se město nevejde.</translation>
    </message>
    <message>
        <source>City {number}</source>
        <translation>Město {number}</translation>
    </message>
</context>
<context>
    <name>MapControls</name>
    <message>
        <source>Zoom in (+)</source>
        <translation>Přiblížit (+)</translation>
    </message>
    <message>
        <source>Zoom out (–)</source>
        <translation>Oddálit (–)</translation>
    </message>
    <message>
        <source>Show the whole map (0)</source>
        <translation>Zobrazit celou mapu (0)</translation>
    </message>
    <message>
        <source>Show what the level 1 cities become at level 2 (N)</source>
        <translation>Ukázat, čím se města úrovně 1&#xa0;stanou na úrovni 2 (N)</translation>
    </message>
    <message>
        <source>Take your plan off the map</source>
        <translation>Smazat plán z&#xa0;mapy</translation>
    </message>
    <message>
        <source>Showing the level 2 faces to come</source>
        <translation>Náhled měst na úrovni 2</translation>
    </message>
</context>
<context>
    <name>MapTab</name>
    <message>
        <source>Port</source>
        <translation>Přístav</translation>
    </message>
    <message>
        <source>Delete the city</source>
        <translation>Smazat město</translation>
    </message>
    <message>
        <source>Click city after city to link them in a chain. To end the chain, click a free place.</source>
        <translation>Klikejte na jedno město za druhým a&#xa0;spojíte je do řetězu. Řetěz ukončíte kliknutím na volné místo.</translation>
    </message>
    <message>
        <source>Cities</source>
        <translation>Města</translation>
    </message>
    <message>
        <source>Click a free place to found a city, and type its name. Drag a city to move it.</source>
        <translation>Kliknutím na volné místo založíte město; pak napište jeho název. Tažením město přesunete.</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Cesty</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>Přístavy</translation>
    </message>
    <message>
        <source>Click a city to give it a port, or to take that away.</source>
        <translation>Kliknutím na město mu přidáte nebo odeberete přístav.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Mazat</translation>
    </message>
    <message>
        <source>Click a city or a link to delete it.</source>
        <translation>Kliknutím smažete město nebo cestu.</translation>
    </message>
    <message>
        <source>Move picture</source>
        <translation>Posunout obrázek</translation>
    </message>
    <message>
        <source>Drag the picture to move it.</source>
        <translation>Obrázek posunete tažením.</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Přiblížit</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Oddálit</translation>
    </message>
    <message>
        <source>Show the whole map</source>
        <translation>Zobrazit celou mapu</translation>
    </message>
    <message>
        <source>Name of the city</source>
        <translation>Název města</translation>
    </message>
    <message>
        <source>No city is selected</source>
        <translation>Vyberte město</translation>
    </message>
    <message>
        <source>City</source>
        <translation>Město</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Pozadí</translation>
    </message>
    <message>
        <source>Coasts</source>
        <translation>Pobřeží</translation>
    </message>
    <message>
        <source>The land and sea under the cities</source>
        <translation>Souš a&#xa0;moře pod městy</translation>
    </message>
    <message>
        <source>Land round my cities</source>
        <translation>Souš kolem mých měst</translation>
    </message>
    <message>
        <source>Coasts: {map}</source>
        <translation>Pobřeží: {map}</translation>
    </message>
</context>
<context>
    <name>MapTraining</name>
    <message>
        <source>The training can&apos;t be saved</source>
        <translation>Výsledek učení nelze uložit</translation>
    </message>
    <message>
        <source>The training is done</source>
        <translation>Počítač se mapu naučil</translation>
    </message>
    <message>
        <source>The training is done, but the map has changed since</source>
        <translation>Učení skončilo, ale mapa se mezitím změnila</translation>
    </message>
    <message>
        <source>The training has failed</source>
        <translation>Učení se nezdařilo</translation>
    </message>
    <message>
        <source>The map is unharmed, and can be played without it.</source>
        <translation>Mapa je v&#xa0;pořádku a&#xa0;dá se hrát i&#xa0;tak.</translation>
    </message>
</context>
<context>
    <name>MissionBrowser</name>
    <message>
        <source>You put this one under the pile.</source>
        <translation>Tento úkol jste dali pod balíček.</translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation>Zavřít (Esc)</translation>
    </message>
    <message>
        <source>The page before</source>
        <translation>Předchozí strana</translation>
    </message>
    <message>
        <source>The next page</source>
        <translation>Další strana</translation>
    </message>
    <message>
        <source>All missions</source>
        <translation>Všechny úkoly</translation>
    </message>
    <message>
        <source>Counted for: {player}. Click a player above to count for them.</source>
        <translation>Počítáno pro hráče: {player}. Jiného zvolíte kliknutím nahoře.</translation>
    </message>
</context>
<context>
    <name>MissionKinds</name>
    <message>
        <source>Have posts in: {cities}</source>
        <translation>Stanice ve městech: {cities}</translation>
    </message>
    <message>
        <source>its listed cities that have a post of yours</source>
        <translation>uvedená města, ve kterých máte stanici</translation>
    </message>
    <message>
        <source>Deliver {good} as often as you can</source>
        <translation>Přepravte co nejvíc {good}</translation>
    </message>
    <message>
        <source>Deliveries: {good}</source>
        <translation>Přepravy: {good}</translation>
    </message>
    <message>
        <source>your deliveries of one good</source>
        <translation>vaše přepravy jednoho druhu zboží</translation>
    </message>
    <message>
        <source>Have posts in one large group of linked cities</source>
        <translation>Mějte stanice v&#xa0;jedné velké skupině propojených měst</translation>
    </message>
    <message>
        <source>Largest network</source>
        <translation>Největší síť</translation>
    </message>
    <message>
        <source>the cities in your largest linked group with posts of yours</source>
        <translation>města v&#xa0;největší propojené skupině měst s&#xa0;vašimi stanicemi</translation>
    </message>
    <message>
        <source>Upgrade as many cities as you can</source>
        <translation>Povyšte co nejvíce měst</translation>
    </message>
    <message>
        <source>Upgrades</source>
        <translation>Povýšení</translation>
    </message>
    <message>
        <source>the upgrades that you caused</source>
        <translation>povýšení, která jste způsobili</translation>
    </message>
    <message>
        <source>Collect city cards; blank ones count too</source>
        <translation>Sbírejte karty měst; počítají se i&#xa0;prázdné</translation>
    </message>
    <message>
        <source>City cards</source>
        <translation>Karty měst</translation>
    </message>
    <message>
        <source>your city cards, blank ones included</source>
        <translation>vaše karty měst včetně prázdných</translation>
    </message>
    <message>
        <source>Have posts in as many ports as you can</source>
        <translation>Mějte stanice v&#xa0;co nejvíce přístavech</translation>
    </message>
</context>
<context>
    <name>Missions</name>
    <message>
        <source>{count} more</source>
        <translation>ještě {count}</translation>
    </message>
    <message>
        <source>Show all (K)</source>
        <translation>Ukázat všechny (K)</translation>
    </message>
    <message>
        <source>All missions</source>
        <translation>Všechny úkoly</translation>
    </message>
    <message>
        <source>Browse the missions of this map (K)</source>
        <translation>Prohlédnout úkoly této mapy (K)</translation>
    </message>
    <message>
        <source>Next player</source>
        <translation>Další hráč</translation>
    </message>
    <message>
        <source>Show the next player&apos;s missions (M)</source>
        <translation>Ukázat úkoly dalšího hráče (M)</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Skrýt</translation>
    </message>
    <message>
        <source>Hide your missions (M)</source>
        <translation>Skrýt úkoly (M)</translation>
    </message>
    <message>
        <source>Missions</source>
        <translation>Úkoly</translation>
    </message>
    <message>
        <source>Missions stay secret until the game ends.</source>
        <translation>Úkoly zůstávají tajné až do konce hry.</translation>
    </message>
    <message>
        <source>No mission has been kept yet.</source>
        <translation>Zatím žádný úkol.</translation>
    </message>
    <message>
        <source>Your missions are in your hand, and have not been named.</source>
        <translation>Své úkoly máte v&#xa0;ruce a&#xa0;hra je nezná.</translation>
    </message>
    <message>
        <source>The mission that you keep will lie here.</source>
        <translation>Zde bude úkol, který si necháte.</translation>
    </message>
    <message>
        <source>Show the missions of:</source>
        <translation>Ukázat úkoly hráče:</translation>
    </message>
    <message>
        <source>Show missions: {player}</source>
        <translation>Ukázat úkoly: {player}</translation>
    </message>
    <message>
        <source>Show your missions while the others look away (M)</source>
        <translation>Zobrazit své úkoly, zatímco se ostatní nedívají (M)</translation>
    </message>
</context>
<context>
    <name>MoveList</name>
    <message>
        <source>Moves</source>
        <translation>Tahy</translation>
    </message>
    <message>
        <source>Click to look at the position after this.</source>
        <translation>Kliknutím zobrazíte pozici po tomto tahu.</translation>
    </message>
</context>
<context>
    <name>Moves</name>
    <message>
        <source>Set-up</source>
        <translation>Příprava</translation>
    </message>
    <message>
        <source>Round {round}</source>
        <translation>{round}. kolo</translation>
    </message>
    <message>
        <source>{player} finishes the turn.</source>
        <translation>{player} dokončuje tah.</translation>
    </message>
    <message>
        <source>{player} delivers: {delivery}.</source>
        <translation>{player} přepravuje: {delivery}.</translation>
    </message>
    <message>
        <source>{player} opens a post: {city}.</source>
        <translation>{player} staví stanici ve městě {city}.</translation>
    </message>
    <message>
        <source>{player} can&apos;t deliver, and draws three cards.</source>
        <translation>{player} nemůže nic přepravit a&#xa0;dobírá si tři karty.</translation>
    </message>
    <message>
        <source>{player} can&apos;t deliver, and restocks: {city}.</source>
        <translation>{player} nemůže nic přepravit a&#xa0;doplňuje zboží ve městě {city}.</translation>
    </message>
    <message>
        <source>{player} keeps a mission: {mission}.</source>
        <translation>{player} si nechává úkol „{mission}“.</translation>
    </message>
    <message>
        <source>{player} shows: {missions}.</source>
        <translation>{player} ukazuje: {missions}.</translation>
    </message>
    <message>
        <source>{player} keeps a secret mission.</source>
        <translation>{player} si nechává tajný úkol.</translation>
    </message>
    <message>
        <source>Take this card: {city}?</source>
        <translation>Vzít si kartu: {city}?</translation>
    </message>
    <message>
        <source>Go over a mission space?</source>
        <translation>Projet polem s&#xa0;úkolem?</translation>
    </message>
    <message>
        <source>End the game with this: {option}?</source>
        <translation>Ukončit hru touto volbou: {option}?</translation>
    </message>
    <message>
        <source>A secret mission</source>
        <translation>Tajný úkol</translation>
    </message>
    <message>
        <source>Paid: {cards}.</source>
        <translation>Platba: {cards}.</translation>
    </message>
    <message>
        <source>a city card ({city})</source>
        <translation>karta města ({city})</translation>
    </message>
    <message>
        <source>a mission ({mission})</source>
        <translation>úkol ({mission})</translation>
    </message>
    <message>
        <source>Gained: {gains}.</source>
        <translation>Zisk: {gains}.</translation>
    </message>
    <message numerus="yes">
        <source>%n bonus step(s) left.</source>
        <translation>
            <numerusform>Zbývá %n&#xa0;posun navíc.</numerusform>
            <numerusform>Zbývají %n&#xa0;posuny navíc.</numerusform>
            <numerusform>Zbývá %n&#xa0;posunů navíc.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pay: {cards}</source>
        <translation>Platba: {cards}</translation>
    </message>
    <message>
        <source>tracks</source>
        <translation>stupnice</translation>
    </message>
    <message>
        <source>level 3 cities</source>
        <translation>města úrovně 3</translation>
    </message>
    <message>
        <source>city cards</source>
        <translation>karty měst</translation>
    </message>
    <message>
        <source>missions</source>
        <translation>úkoly</translation>
    </message>
    <message>
        <source>No points so far.</source>
        <translation>Zatím bez bodů.</translation>
    </message>
    <message>
        <source>This ends the game.</source>
        <translation>Tím hra skončí.</translation>
    </message>
    <message>
        <source>Missions are drawn, so there is no free way back.</source>
        <translation>Doberete si úkoly, takže tah nepůjde volně vzít zpět.</translation>
    </message>
    <message>
        <source>A new card is turned up, so there is no free way back.</source>
        <translation>Odkryje se nová karta, takže tah nepůjde volně vzít zpět.</translation>
    </message>
    <message>
        <source>No card is left in hand.</source>
        <translation>V&#xa0;ruce nezbývá žádná karta.</translation>
    </message>
    <message>
        <source>Left in hand: {cards}.</source>
        <translation>V&#xa0;ruce zbývá: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>The choices that follow add {least} to %n point(s).</source>
        <translation>
            <numerusform>Další volby přidají {least} až %n&#xa0;bod.</numerusform>
            <numerusform>Další volby přidají {least} až %n&#xa0;body.</numerusform>
            <numerusform>Další volby přidají {least} až %n&#xa0;bodů.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The choices that follow add %n point(s).</source>
        <translation>
            <numerusform>Další volby přidají %n&#xa0;bod.</numerusform>
            <numerusform>Další volby přidají %n&#xa0;body.</numerusform>
            <numerusform>Další volby přidají %n&#xa0;bodů.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{others} and {vehicle}: %n step(s) each</source>
        <translation>
            <numerusform>{others} i&#xa0;{vehicle} postoupí o&#xa0;%n&#xa0;pole</numerusform>
            <numerusform>{others} i&#xa0;{vehicle} postoupí o&#xa0;%n&#xa0;pole</numerusform>
            <numerusform>{others} i&#xa0;{vehicle} postoupí o&#xa0;%n&#xa0;polí</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{vehicle}: %n step(s)</source>
        <translation>
            <numerusform>{vehicle} postoupí o&#xa0;%n&#xa0;pole</numerusform>
            <numerusform>{vehicle} postoupí o&#xa0;%n&#xa0;pole</numerusform>
            <numerusform>{vehicle} postoupí o&#xa0;%n&#xa0;polí</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n city card(s)</source>
        <translation>
            <numerusform>%n&#xa0;karta města</numerusform>
            <numerusform>%n&#xa0;karty měst</numerusform>
            <numerusform>%n&#xa0;karet měst</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mission(s)</source>
        <translation>
            <numerusform>%n&#xa0;úkol</numerusform>
            <numerusform>%n&#xa0;úkoly</numerusform>
            <numerusform>%n&#xa0;úkolů</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) lost at the end of a track.</source>
        <translation>
            <numerusform>Na konci stupnice propadl %n&#xa0;posun.</numerusform>
            <numerusform>Na konci stupnice propadly %n&#xa0;posuny.</numerusform>
            <numerusform>Na konci stupnice propadlo %n&#xa0;posunů.</numerusform>
        </translation>
    </message>
    <message>
        <source>Flawless upgrade: {city} rises to level {level}.</source>
        <translation>Bezchybné povýšení: město {city} stoupá na úroveň {level}.</translation>
    </message>
    <message>
        <source>{city} rises to level {level}.</source>
        <translation>Město {city} stoupá na úroveň {level}.</translation>
    </message>
    <message>
        <source>{origin} to {destination} ({good})</source>
        <translation>{origin} – {destination} ({good})</translation>
    </message>
    <message>
        <source>A choice of lane follows.</source>
        <translation>Čeká vás volba trasy.</translation>
    </message>
    <message numerus="yes">
        <source>%n bonus step(s)</source>
        <translation>
            <numerusform>%n&#xa0;posun navíc</numerusform>
            <numerusform>%n&#xa0;posuny navíc</numerusform>
            <numerusform>%n&#xa0;posunů navíc</numerusform>
        </translation>
    </message>
    <message>
        <source>{player} takes a road card.</source>
        <translation>{player} si bere silniční kartu.</translation>
    </message>
    <message>
        <source>{player} takes a rail card.</source>
        <translation>{player} si bere železniční kartu.</translation>
    </message>
    <message>
        <source>{player} takes a sea card.</source>
        <translation>{player} si bere námořní kartu.</translation>
    </message>
    <message>
        <source>Brings: {gains}.</source>
        <translation>Zisk: {gains}.</translation>
    </message>
    <message>
        <source>Restock: {city}</source>
        <translation>Doplnit zboží: {city}</translation>
    </message>
    <message>
        <source>Draw three cards</source>
        <translation>Dobrat tři karty</translation>
    </message>
</context>
<context>
    <name>MovesHeading</name>
    <message>
        <source>More</source>
        <translation>Více</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zavřít</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Tahy</translation>
    </message>
    <message>
        <source>Tried moves</source>
        <translation>Tahy nanečisto</translation>
    </message>
    <message>
        <source>Show the move list in place of the tracks, or the tracks again (L)</source>
        <translation>Ukázat seznam tahů místo stupnic, nebo opět stupnice (L)</translation>
    </message>
</context>
<context>
    <name>NameDialog</name>
    <message>
        <source>Name</source>
        <translation>Jméno</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Zrušit</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Uložit</translation>
    </message>
    <message>
        <source>Another profile has this name.</source>
        <translation>Toto jméno už má jiný profil.</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>a mission</source>
        <translation>úkol</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Člověk</translation>
    </message>
    <message>
        <source>coal</source>
        <translation>uhlí</translation>
    </message>
    <message>
        <source>timber</source>
        <translation>dřevo</translation>
    </message>
    <message>
        <source>wool</source>
        <translation>vlna</translation>
    </message>
    <message>
        <source>copper</source>
        <translation>měď</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Silnice</translation>
    </message>
    <message>
        <source>Rail</source>
        <translation>Železnice</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>Moře</translation>
    </message>
    <message>
        <source>Road track</source>
        <translation>Silniční stupnice</translation>
    </message>
    <message>
        <source>Rail track</source>
        <translation>Železniční stupnice</translation>
    </message>
    <message>
        <source>Sea track</source>
        <translation>Námořní stupnice</translation>
    </message>
    <message>
        <source>Lorry</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Vlak</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>Loď</translation>
    </message>
    <message>
        <source>Upper lane</source>
        <translation>Horní trasa</translation>
    </message>
    <message>
        <source>Lower lane</source>
        <translation>Spodní trasa</translation>
    </message>
    <message numerus="yes">
        <source>%n road card(s)</source>
        <translation>
            <numerusform>%n&#xa0;silniční karta</numerusform>
            <numerusform>%n&#xa0;silniční karty</numerusform>
            <numerusform>%n&#xa0;silničních karet</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rail card(s)</source>
        <translation>
            <numerusform>%n&#xa0;železniční karta</numerusform>
            <numerusform>%n&#xa0;železniční karty</numerusform>
            <numerusform>%n&#xa0;železničních karet</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sea card(s)</source>
        <translation>
            <numerusform>%n&#xa0;námořní karta</numerusform>
            <numerusform>%n&#xa0;námořní karty</numerusform>
            <numerusform>%n&#xa0;námořních karet</numerusform>
        </translation>
    </message>
    <message>
        <source>no cards</source>
        <translation>žádné karty</translation>
    </message>
    <message>
        <source>{count} road</source>
        <translation>{count}× silniční</translation>
    </message>
    <message>
        <source>{count} rail</source>
        <translation>{count}× železniční</translation>
    </message>
    <message>
        <source>{count} sea</source>
        <translation>{count}× námořní</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n&#xa0;bod</numerusform>
            <numerusform>%n&#xa0;body</numerusform>
            <numerusform>%n&#xa0;bodů</numerusform>
        </translation>
    </message>
    <message>
        <source>a city card</source>
        <translation>karta města</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nic</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Hráč {number}</translation>
    </message>
    <message>
        <source>Blank card</source>
        <translation>Prázdná karta</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>Round {round} of {rounds}, turn {turn} of {turns}</source>
        <translation>{round}. kolo ze {rounds}, {turn}. tah ze {turns}</translation>
    </message>
    <message>
        <source>Trial board</source>
        <translation>Hra nanečisto</translation>
    </message>
</context>
<context>
    <name>Network</name>
    <message>
        <source>connected</source>
        <translation>připojeno</translation>
    </message>
    <message>
        <source>not connected</source>
        <translation>bez spojení</translation>
    </message>
    <message>
        <source>free seat</source>
        <translation>volné místo</translation>
    </message>
    <message>
        <source>{player} is at the table</source>
        <translation>{player} je u&#xa0;stolu</translation>
    </message>
    <message>
        <source>{player} is not connected</source>
        <translation>{player} nemá spojení</translation>
    </message>
    <message>
        <source>A seat waits for its guest</source>
        <translation>Místo čeká na svého hosta</translation>
    </message>
    <message>
        <source>The game goes on when they come, or when the host gives the seat to the computer.</source>
        <translation>Hra bude pokračovat po připojení, nebo až hostitel předá toto místo počítači.</translation>
    </message>
    <message>
        <source>Send a friend the invitation, or give the seat to the computer.</source>
        <translation>Pošlete někomu pozvánku, nebo toto místo předejte počítači.</translation>
    </message>
    <message>
        <source>The game goes on when they are back. You can give the seat to the computer meanwhile.</source>
        <translation>Hra bude pokračovat, až se spojení obnoví. Toto místo můžete zatím předat počítači.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Připojování…</translation>
    </message>
    <message>
        <source>No connection to the host</source>
        <translation>Není spojení s&#xa0;hostitelem</translation>
    </message>
    <message>
        <source>No connection to the host. Trying again…</source>
        <translation>Není spojení s&#xa0;hostitelem. Zkouším to znovu…</translation>
    </message>
    <message>
        <source>The address {address} is not known. Check your connection, or ask for a new invitation.</source>
        <translation>Adresu {address} se nepodařilo najít. Zkontrolujte své připojení, nebo si řekněte o&#xa0;novou pozvánku.</translation>
    </message>
    <message>
        <source>Nobody hosts a game at {address}. The host must have it open. If it is, a firewall may be in the way, or the address has changed and you need a new invitation.</source>
        <translation>Na adrese {address} žádná hra neběží. Hostitel ji musí mít otevřenou. Pokud má, možná překáží firewall, nebo se adresa změnila a&#xa0;potřebujete novou pozvánku.</translation>
    </message>
    <message>
        <source>{address} does not answer. You need the host&apos;s network, a VPN or a forwarded port, and its firewall must let the game in. If the address has changed, ask for a new invitation.</source>
        <translation>Adresa {address} neodpovídá. Potřebujete síť hostitele, VPN nebo přesměrovaný port, a&#xa0;firewall hostitele musí hru propustit. Pokud se adresa změnila, řekněte si o&#xa0;novou pozvánku.</translation>
    </message>
    <message>
        <source>{address} does not answer. You need the host&apos;s network, a VPN or a forwarded port, and its firewall must let the game in. If the address has changed, ask for a new invitation. This Mac must also allow it, under System Settings &gt; Privacy &amp; Security &gt; Local Network.</source>
        <translation>Adresa {address} neodpovídá. Potřebujete síť hostitele, VPN nebo přesměrovaný port, a&#xa0;firewall hostitele musí hru propustit. Pokud se adresa změnila, řekněte si o&#xa0;novou pozvánku. Hru musí povolit i&#xa0;tento Mac: Nastavení systému &gt; Soukromí a&#xa0;zabezpečení &gt; Místní síť.</translation>
    </message>
    <message>
        <source>What answers at {address} is not this game. Ask for a new invitation.</source>
        <translation>Na adrese {address} odpovídá něco jiného než tato hra. Řekněte si o&#xa0;novou pozvánku.</translation>
    </message>
    <message>
        <source>The connection to {address} was lost. Your seat and every move are kept.</source>
        <translation>Spojení s&#xa0;adresou {address} se přerušilo. O&#xa0;místo ani o&#xa0;žádný tah nepřijdete.</translation>
    </message>
    <message>
        <source>The host at {address} sent something that makes no sense.</source>
        <translation>Z&#xa0;adresy {address} přišlo něco, co nedává smysl.</translation>
    </message>
    <message>
        <source>This invitation no longer holds. Ask the host for the new one.</source>
        <translation>Tato pozvánka už neplatí. Řekněte si hostiteli o&#xa0;novou.</translation>
    </message>
    <message>
        <source>No seat is free. If one of them was yours, the host can free it for you.</source>
        <translation>Žádné místo není volné. Pokud bylo některé vaše, hostitel vám ho může uvolnit.</translation>
    </message>
    <message>
        <source>Your seat is now played in another window.</source>
        <translation>Za vaše místo se teď hraje v&#xa0;jiném okně.</translation>
    </message>
    <message>
        <source>The host&apos;s release, {release}, is too old. The host must update the game.</source>
        <translation>Hostitel má příliš starou verzi ({release}) a&#xa0;musí si hru aktualizovat.</translation>
    </message>
    <message>
        <source>Your release is too old for the host&apos;s, {release}. Update the game.</source>
        <translation>Hostitel má verzi {release} a&#xa0;ta vaše je na ni příliš stará. Aktualizujte si hru.</translation>
    </message>
    <message>
        <source>A guest could not join with release {release}, and must update the game</source>
        <translation>Někdo se nemůže připojit s&#xa0;verzí {release} a&#xa0;musí si hru aktualizovat</translation>
    </message>
    <message>
        <source>A guest could not join with release {release}: you must update the game</source>
        <translation>Někdo se nemůže připojit s&#xa0;verzí {release}: aktualizujte si hru</translation>
    </message>
    <message>
        <source>This is no invitation. One begins with te1/.</source>
        <translation>Tohle není pozvánka. Ta začíná znaky te1/.</translation>
    </message>
    <message>
        <source>The invitation is mistyped or cut short. Copy the whole line again.</source>
        <translation>V&#xa0;pozvánce je překlep, nebo není celá. Zkopírujte znovu celý řádek.</translation>
    </message>
    <message>
        <source>This invitation comes from a newer release. Update the game.</source>
        <translation>Tato pozvánka je z&#xa0;novější verze. Aktualizujte si hru.</translation>
    </message>
</context>
<context>
    <name>NetworkGames</name>
    <message>
        <source>This is your own invitation. Send it to a friend.</source>
        <translation>Tohle je vaše vlastní pozvánka. Pošlete ji spoluhráči.</translation>
    </message>
    <message>
        <source>The game needs a port to listen on, and a little room on the disk.</source>
        <translation>Hra potřebuje volný port a&#xa0;trochu místa na disku.</translation>
    </message>
    <message>
        <source>This game can&apos;t be hosted</source>
        <translation>Tuto hru nelze otevřít hostům</translation>
    </message>
    <message>
        <source>Port {port} is in use</source>
        <translation>Port {port} je obsazený</translation>
    </message>
    <message>
        <source>Another window may be hosting this game already. If not, it can move to another port, and your guests then need the new invitation.</source>
        <translation>Tato hra už možná běží v&#xa0;jiném okně. Pokud ne, může se přesunout na jiný port; hosté pak budou potřebovat novou pozvánku.</translation>
    </message>
    <message>
        <source>Use another port</source>
        <translation>Použít jiný port</translation>
    </message>
</context>
<context>
    <name>NewGameDialog</name>
    <message>
        <source>New game</source>
        <translation>Nová hra</translation>
    </message>
    <message>
        <source>Random order</source>
        <translation>Náhodné pořadí</translation>
    </message>
    <message>
        <source>Allow hints</source>
        <translation>Povolit rady</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Zrušit</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Začít hru</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Hráči</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n&#xa0;hráč</numerusform>
            <numerusform>%n&#xa0;hráči</numerusform>
            <numerusform>%n&#xa0;hráčů</numerusform>
        </translation>
    </message>
    <message>
        <source>Seat the players at random. Otherwise they begin in the order below</source>
        <translation>Vylosovat pořadí hráčů. Jinak začínají tak, jak jdou pod sebou</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>The map to play on</source>
        <translation>Mapa, na které se hraje</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Náhodné</translation>
    </message>
    <message>
        <source>Deal number</source>
        <translation>Číslo rozdání</translation>
    </message>
    <message>
        <source>The same number always deals the same tiles and cards, so you can replay a deal or share it.</source>
        <translation>Stejné číslo vždy rozdá stejné destičky i&#xa0;karty, takže si rozdání můžete zopakovat nebo je někomu poslat.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Pravidla</translation>
    </message>
    <message>
        <source>Open a map from a file</source>
        <translation>Otevřít mapu ze souboru</translation>
    </message>
    <message>
        <source>Let everyone ask the coach</source>
        <translation>Všichni se smějí ptát trenéra</translation>
    </message>
    <message>
        <source>You get an invitation to send. This computer deals, and holds every secret. It is not rated.</source>
        <translation>Dostanete pozvánku k&#xa0;rozeslání. Tento počítač rozdává a&#xa0;zná všechny skryté karty. Hra není hodnocená.</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>Připravit</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>Cancel</source>
        <translation>Zrušit</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zavřít</translation>
    </message>
</context>
<context>
    <name>Onward</name>
    <message>
        <source>The same players and map, with a new deal</source>
        <translation>Stejní hráči i&#xa0;mapa, nové rozdání</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Odveta</translation>
    </message>
    <message>
        <source>Next opponent: {level}</source>
        <translation>Další soupeř: {level}</translation>
    </message>
    <message>
        <source>A new deal on this map, against the level that best fits your results</source>
        <translation>Nové rozdání na této mapě proti úrovni, která nejlépe odpovídá vašim výsledkům</translation>
    </message>
    <message>
        <source>Next: {challenge}</source>
        <translation>Dál: {challenge}</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Zkusit znovu</translation>
    </message>
    <message>
        <source>You have {stars} of {all}.</source>
        <translation>Celkem máte {stars}/{all}.</translation>
    </message>
    <message numerus="yes">
        <source>%n new star(s).</source>
        <translation>
            <numerusform>%n&#xa0;nová hvězda.</numerusform>
            <numerusform>%n&#xa0;nové hvězdy.</numerusform>
            <numerusform>%n&#xa0;nových hvězd.</numerusform>
        </translation>
    </message>
    <message>
        <source>No new star.</source>
        <translation>Žádná nová hvězda.</translation>
    </message>
    <message>
        <source>The cards will be the same next time.</source>
        <translation>Karty budou příště stejné.</translation>
    </message>
    <message>
        <source>Challenge won</source>
        <translation>Výzva splněna</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Tentokrát to nevyšlo</translation>
    </message>
    <message>
        <source>Play today&apos;s deal</source>
        <translation>Hrát dnešní rozdání</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <translation>Rozdání dne</translation>
    </message>
    <message>
        <source>Only your first try counts.</source>
        <translation>Počítá se jen první pokus.</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n&#xa0;den v&#xa0;řadě</numerusform>
            <numerusform>%n&#xa0;dny v&#xa0;řadě</numerusform>
            <numerusform>%n&#xa0;dní v&#xa0;řadě</numerusform>
        </translation>
    </message>
    <message>
        <source>Tycoon in your seat: {points}</source>
        <translation>Velkomagnát místo vás: {points}</translation>
    </message>
    <message>
        <source>Copy the result</source>
        <translation>Zkopírovat výsledek</translation>
    </message>
    <message>
        <source>No rating yet</source>
        <translation>Zatím bez ratingu</translation>
    </message>
    <message>
        <source>Choose Rated in New game to earn one.</source>
        <translation>Získáte ho v&#xa0;hodnocené hře.</translation>
    </message>
    <message>
        <source>This game was not rated.</source>
        <translation>Tato hra nebyla hodnocená.</translation>
    </message>
    <message>
        <source>Your rating: {rating}</source>
        <translation>Váš rating: {rating}</translation>
    </message>
    <message>
        <source>It was {rating}. The game was forfeited, which counts as last place.</source>
        <translation>Před hrou: {rating}. Hra byla vzdána, což se počítá jako poslední místo.</translation>
    </message>
    <message>
        <source>It was {rating}.</source>
        <translation>Před hrou: {rating}.</translation>
    </message>
</context>
<context>
    <name>OrderTrack</name>
    <message>
        <source>Next round</source>
        <translation>Příští kolo</translation>
    </message>
    <message>
        <source>as things stand</source>
        <translation>zatím takto</translation>
    </message>
    <message>
        <source>Next round&apos;s order, if the markers stay where they are</source>
        <translation>Pořadí v&#xa0;příštím kole, zůstanou-li ukazatele na místě</translation>
    </message>
    <message>
        <source>Round {round}</source>
        <translation>{round}. kolo</translation>
    </message>
    <message>
        <source>order of play</source>
        <translation>pořadí hráčů</translation>
    </message>
</context>
<context>
    <name>Overlay</name>
    <message>
        <source>{player}, take the screen</source>
        <translation>Teď se dívá jen {player}</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Zrušit</translation>
    </message>
    <message>
        <source>Ask the others for an undo?</source>
        <translation>Požádat ostatní o&#xa0;vrácení tahu?</translation>
    </message>
    <message>
        <source>Ask them</source>
        <translation>Požádat</translation>
    </message>
    <message>
        <source>The game goes back to your last choice if everyone agrees.</source>
        <translation>Pokud budou všichni souhlasit, hra se vrátí k&#xa0;vaší poslední volbě.</translation>
    </message>
    <message>
        <source>Does everyone agree to undo?</source>
        <translation>Souhlasí s&#xa0;vrácením všichni?</translation>
    </message>
    <message>
        <source>We all agree</source>
        <translation>Všichni souhlasíme</translation>
    </message>
    <message>
        <source>A hidden card has been seen since the last choice, which would be made anew.</source>
        <translation>Od poslední volby už někdo viděl skrytou kartu. Tah by se hrál znovu.</translation>
    </message>
    <message>
        <source>Undo past a revealed card?</source>
        <translation>Vrátit se před odkrytí karty?</translation>
    </message>
    <message>
        <source>A hidden card has been turned up since your last choice. You would choose knowing it.</source>
        <translation>Od vaší poslední volby se odkryla skrytá karta. Při nové volbě už ji budete znát.</translation>
    </message>
    <message>
        <source>{player} asks for an undo</source>
        <translation>{player} žádá o&#xa0;vrácení tahu</translation>
    </message>
    <message numerus="yes">
        <source>It takes back %n turn(s), from this one on:</source>
        <translation>
            <numerusform>Vrátí se %n&#xa0;tah:</numerusform>
            <numerusform>Vrátí se %n&#xa0;tahy, počínaje tímto:</numerusform>
            <numerusform>Vrátí se %n&#xa0;tahů, počínaje tímto:</numerusform>
        </translation>
    </message>
    <message>
        <source>A hidden card has been seen since.</source>
        <translation>Od té doby se ukázala skrytá karta.</translation>
    </message>
    <message>
        <source>Agree</source>
        <translation>Souhlasím</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Nesouhlasím</translation>
    </message>
    <message>
        <source>Still to answer: {players}</source>
        <translation>Čeká se na odpověď: {players}</translation>
    </message>
    <message>
        <source>Play on without it</source>
        <translation>Hrát dál bez vrácení</translation>
    </message>
    <message>
        <source>You are asking for an undo</source>
        <translation>Žádáte o&#xa0;vrácení tahu</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Vzít žádost zpět</translation>
    </message>
    <message>
        <source>Undo anyway</source>
        <translation>Přesto vrátit</translation>
    </message>
    <message>
        <source>If the game ended now</source>
        <translation>Kdyby hra skončila teď</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zavřít</translation>
    </message>
    <message>
        <source>Nobody else is looking (M)</source>
        <translation>Nikdo jiný se nedívá (M)</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>Zatím nic</translation>
    </message>
</context>
<context>
    <name>Owners</name>
    <message>
        <source>Player without a name</source>
        <translation>Hráč beze jména</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Zrušit</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Potvrdit</translation>
    </message>
    <message>
        <source>Nobody here</source>
        <translation>Nikdo odsud</translation>
    </message>
    <message>
        <source>The game will count in Progress for the profile that you choose. It is not rated.</source>
        <translation>Hra se započítá do statistik profilu, který vyberete. Hodnocená nebude.</translation>
    </message>
    <message>
        <source>Whose game is this?</source>
        <translation>Čí je tato hra?</translation>
    </message>
    <message>
        <source>Someone has played here without a name. Their rating and stars stay with them.</source>
        <translation>Někdo tu už hrál beze jména. Rating i&#xa0;hvězdy mu zůstanou.</translation>
    </message>
    <message>
        <source>Someone else</source>
        <translation>Někdo jiný</translation>
    </message>
    <message>
        <source>Who has played here so far?</source>
        <translation>Kdo tu dosud hrál?</translation>
    </message>
    <message>
        <source>That was</source>
        <translation>Hráč</translation>
    </message>
    <message>
        <source>The list of profiles could not be read, so it was made again from your games, with all ratings and stars. Untick any profile that you had removed on purpose.</source>
        <translation>Seznam profilů nešel přečíst, a&#xa0;tak vznikl znovu z&#xa0;vašich her, i&#xa0;s&#xa0;ratingy a&#xa0;hvězdami. U&#xa0;profilů, které jste odebrali záměrně, zrušte zaškrtnutí.</translation>
    </message>
    <message>
        <source>Your profiles are back</source>
        <translation>Profily jsou zpět</translation>
    </message>
</context>
<context>
    <name>PictureTools</name>
    <message>
        <source>The cities follow the picture</source>
        <translation>Města se posouvají s&#xa0;obrázkem</translation>
    </message>
    <message>
        <source>They keep their places on it when it is enlarged, shrunk or turned</source>
        <translation>Při zvětšení, zmenšení i&#xa0;otočení obrázku na něm zůstanou na svých místech</translation>
    </message>
    <message>
        <source>Enlarge the picture</source>
        <translation>Zvětšit obrázek</translation>
    </message>
    <message>
        <source>Shrink the picture</source>
        <translation>Zmenšit obrázek</translation>
    </message>
    <message>
        <source>Turn the picture to the right</source>
        <translation>Otočit obrázek doprava</translation>
    </message>
    <message>
        <source>Remove the picture</source>
        <translation>Odebrat obrázek</translation>
    </message>
    <message>
        <source>Lay a picture under the cities, such as a photo of your own board</source>
        <translation>Podložit města obrázkem, třeba fotografií vlastního herního plánu</translation>
    </message>
    <message>
        <source>Picture…</source>
        <translation>Obrázek…</translation>
    </message>
    <message>
        <source>Choose a PNG or JPEG of up to 64 MB. A PNG may have 67 million pixels, a JPEG 256.</source>
        <translation>Vyberte obrázek PNG nebo JPEG do 64&#xa0;MB. PNG smí mít 67&#xa0;milionů pixelů, JPEG 256&#xa0;milionů.</translation>
    </message>
    <message>
        <source>This picture can&apos;t be used</source>
        <translation>Tento obrázek nelze použít</translation>
    </message>
    <message>
        <source>The map leaves no room for a picture within the limit of 2 MB.</source>
        <translation>Obrázek se už k&#xa0;mapě do limitu 2&#xa0;MB nevejde.</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg);;All files (*)</source>
        <translation>Obrázky (*.png *.jpg *.jpeg);;Všechny soubory (*)</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Vybrat obrázek</translation>
    </message>
    <message>
        <source>The cities would have no room. Change the picture&apos;s size first, or untick “{choice}”.</source>
        <translation>Města by se nevešla. Nejdřív změňte velikost obrázku, nebo vypněte volbu „{choice}“.</translation>
    </message>
</context>
<context>
    <name>Plans</name>
    <message>
        <source>Its steps along the tracks are no longer the same.</source>
        <translation>Posuny na stupnicích už nevycházejí stejně.</translation>
    </message>
    <message>
        <source>Turn {number} of your plan is spoilt. {reason}</source>
        <translation>{number}. tah vašeho plánu už nevyjde. {reason}</translation>
    </message>
</context>
<context>
    <name>PlayerFiles</name>
    <message>
        <source>The game can&apos;t be saved automatically</source>
        <translation>Hru nelze automaticky ukládat</translation>
    </message>
    <message>
        <source>This game could not be saved. To keep it, cancel, and choose Save as from the menu.</source>
        <translation>Tuto hru se nepodařilo uložit. Chcete-li ji zachovat, zvolte Zrušit a&#xa0;pak v&#xa0;menu Uložit jako.</translation>
    </message>
    <message>
        <source>Leave without saving?</source>
        <translation>Odejít bez uložení?</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Odejít</translation>
    </message>
    <message>
        <source>The settings can&apos;t be saved</source>
        <translation>Nastavení nelze uložit</translation>
    </message>
    <message>
        <source>The profiles can&apos;t be saved</source>
        <translation>Profily nelze uložit</translation>
    </message>
    <message>
        <source>Your progress can&apos;t be saved</source>
        <translation>Vaše výsledky nelze uložit</translation>
    </message>
    <message>
        <source>The file has changed</source>
        <translation>Soubor se změnil</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Uložit jako…</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Uložit hru</translation>
    </message>
    <message>
        <source>The game can&apos;t be saved</source>
        <translation>Hru nelze uložit</translation>
    </message>
    <message>
        <source>Any earlier file is unharmed.</source>
        <translation>Případný dřívější soubor zůstal nedotčen.</translation>
    </message>
    <message>
        <source>Your accuracy and mistakes can&apos;t be saved</source>
        <translation>Přesnost a&#xa0;chyby nelze uložit</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) of the game could not be read, or had been changed by another program. Nothing was deleted: look here.</source>
        <translation>
            <numerusform>%n&#xa0;soubor hry nešel přečíst, nebo ho změnil jiný program. Nic se nesmazalo, najdete ho zde.</numerusform>
            <numerusform>%n&#xa0;soubory hry nešly přečíst, nebo je změnil jiný program. Nic se nesmazalo, najdete je zde.</numerusform>
            <numerusform>%n&#xa0;souborů hry nešlo přečíst, nebo je změnil jiný program. Nic se nesmazalo, najdete je zde.</numerusform>
        </translation>
    </message>
    <message>
        <source>Files were set aside</source>
        <translation>Soubory byly odloženy stranou</translation>
    </message>
    <message>
        <source>Another program has written it since. Choose where this game is to be saved.</source>
        <translation>Mezitím do něj zapsal jiný program. Vyberte, kam se má tato hra uložit.</translation>
    </message>
    <message>
        <source>Saved games (*.tegame);;All files (*)</source>
        <translation>Uložené hry (*.tegame);;Všechny soubory (*)</translation>
    </message>
</context>
<context>
    <name>PlayerRow</name>
    <message>
        <source>Free this seat for another guest</source>
        <translation>Uvolnit toto místo pro jiného hosta</translation>
    </message>
    <message>
        <source>Free…</source>
        <translation>Uvolnit…</translation>
    </message>
    <message>
        <source>at this screen</source>
        <translation>u&#xa0;této obrazovky</translation>
    </message>
    <message>
        <source>Give to the computer</source>
        <translation>Předat počítači</translation>
    </message>
    <message>
        <source>Wait for the guest</source>
        <translation>Počkat na hosta</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Vzít si zpět</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>Převzít</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message numerus="yes">
        <source>%n turn(s) left</source>
        <translation>
            <numerusform>zbývá %n&#xa0;tah</numerusform>
            <numerusform>zbývají %n&#xa0;tahy</numerusform>
            <numerusform>zbývá %n&#xa0;tahů</numerusform>
        </translation>
    </message>
    <message>
        <source>Leads by the points that all can see.</source>
        <translation>Vede podle bodů, které vidí všichni.</translation>
    </message>
    <message>
        <source>Click for the details.</source>
        <translation>Kliknutím zobrazíte podrobnosti.</translation>
    </message>
    <message>
        <source>The violet badge shows the points from missions.</source>
        <translation>Fialový štítek ukazuje body za úkoly.</translation>
    </message>
</context>
<context>
    <name>PlayersDialog</name>
    <message>
        <source>Players</source>
        <translation>Hráči</translation>
    </message>
    <message>
        <source>The computer plays as</source>
        <translation>Úroveň počítače</translation>
    </message>
    <message>
        <source>The level that takes a seat which you give to the computer</source>
        <translation>Úroveň, která převezme místo předané počítači</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zavřít</translation>
    </message>
</context>
<context>
    <name>Presenter</name>
    <message>
        <source>Trial board</source>
        <translation>Hra nanečisto</translation>
    </message>
    <message>
        <source>{player} had one option, and it was played: {option}.</source>
        <translation>{player} nemá na výběr: {option}.</translation>
    </message>
    <message>
        <source>In round {round}, {place}</source>
        <translation>{round}. kolo: {place}</translation>
    </message>
    <message>
        <source>The computer&apos;s search has stopped working, so a quicker player stands in.</source>
        <translation>Počítačový soupeř přestal odpovídat, a&#xa0;tak za něj hraje rychlejší náhradník.</translation>
    </message>
</context>
<context>
    <name>ProfileRow</name>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>New profile…</source>
        <translation>Nový profil…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Přejmenovat…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Odebrat…</translation>
    </message>
    <message>
        <source>New profile</source>
        <translation>Nový profil</translation>
    </message>
    <message>
        <source>Rename the profile</source>
        <translation>Přejmenovat profil</translation>
    </message>
    <message>
        <source>{name}: the rating and the statistics will be gone. The saved games are kept.</source>
        <translation>{name}: rating a&#xa0;statistiky zmizí. Uložené hry zůstanou.</translation>
    </message>
    <message>
        <source>Remove this profile?</source>
        <translation>Odebrat tento profil?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Odebrat</translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>Rating</source>
        <translation>Rating</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Hry</translation>
    </message>
    <message>
        <source>Rated games</source>
        <translation>Hodnocené hry</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Výhry</translation>
    </message>
    <message>
        <source>Average score</source>
        <translation>Průměrné skóre</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>Nejlepší skóre</translation>
    </message>
    <message>
        <source>won – lost</source>
        <translation>výhry – prohry</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>a date, in Qt&apos;s notation</comment>
        <translation>d. M. yyyy</translation>
    </message>
    <message>
        <source>rating {change}</source>
        <translation>rating {change}</translation>
    </message>
    <message>
        <source>forfeited, {note}</source>
        <translation>vzdáno, {note}</translation>
    </message>
    <message>
        <source>Place {place} of {all}</source>
        <translation>Pořadí: {place}/{all}</translation>
    </message>
    <message>
        <source>played by the computer</source>
        <translation>hrál počítač</translation>
    </message>
    <message>
        <source>casual</source>
        <translation>přátelská hra</translation>
    </message>
    <message>
        <source>hints</source>
        <translation>rady</translation>
    </message>
    <message>
        <source>tutor</source>
        <translation>učitel</translation>
    </message>
    <message>
        <source>undo</source>
        <translation>vracení tahů</translation>
    </message>
    <message>
        <source>review</source>
        <translation>rozbor</translation>
    </message>
    <message>
        <source>known deal</source>
        <translation>známé rozdání</translation>
    </message>
    <message>
        <source>change of seats</source>
        <translation>střídání</translation>
    </message>
    <message>
        <source>stand-in</source>
        <translation>náhradník</translation>
    </message>
    <message>
        <source>weakened AI</source>
        <translation>oslabený soupeř</translation>
    </message>
    <message>
        <source>table rules</source>
        <translation>volitelná pravidla</translation>
    </message>
    <message>
        <source>not rated</source>
        <translation>nehodnoceno</translation>
    </message>
    <message>
        <source>not rated: {causes}</source>
        <translation>nehodnoceno: {causes}</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Hvězdy</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Úlohy</translation>
    </message>
    <message>
        <source>Mistakes mended</source>
        <translation>Opravené chyby</translation>
    </message>
    <message>
        <source>Daily deals</source>
        <translation>Rozdání dne</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <translation>Dní v&#xa0;řadě</translation>
    </message>
    <message>
        <source>Recent accuracy</source>
        <translation>Nedávná přesnost</translation>
    </message>
    <message>
        <source>Accuracy in reviewed games</source>
        <translation>Přesnost v&#xa0;rozebraných hrách</translation>
    </message>
    <message>
        <source>Review a finished game, and its accuracy shows here.</source>
        <translation>Otevřete rozbor dohrané hry a&#xa0;její přesnost se objeví tady.</translation>
    </message>
    <message numerus="yes">
        <source>Shaded: %n game(s) graded by win chance</source>
        <translation>
            <numerusform>Šedě: %n&#xa0;hra hodnocená podle šance na výhru</numerusform>
            <numerusform>Šedě: %n&#xa0;hry hodnocené podle šance na výhru</numerusform>
            <numerusform>Šedě: %n&#xa0;her hodnocených podle šance na výhru</numerusform>
        </translation>
    </message>
    <message>
        <source>Finish a game on Europe or Dyorle, to see your points beside a strong player&apos;s.</source>
        <translation>Dohrajte hru na mapě Evropa nebo Dyorle a&#xa0;uvidíte své body vedle bodů silného hráče.</translation>
    </message>
    <message>
        <source>Points by source</source>
        <translation>Body podle zdroje</translation>
    </message>
    <message numerus="yes">
        <source>Points in %n game(s)</source>
        <translation>
            <numerusform>Body za %n&#xa0;hru</numerusform>
            <numerusform>Průměr za %n&#xa0;hry</numerusform>
            <numerusform>Průměr za %n&#xa0;her</numerusform>
        </translation>
    </message>
    <message>
        <source>you</source>
        <translation>vy</translation>
    </message>
    <message>
        <source>a strong player</source>
        <translation>silný hráč</translation>
    </message>
    <message>
        <source>Review a finished game, and the ideas that you miss show here.</source>
        <translation>Udělejte si rozbor dohrané hry a&#xa0;uvidíte tu, co vám uniká.</translation>
    </message>
    <message numerus="yes">
        <source>The ideas that you missed most in %n reviewed game(s). Click one to practise it.</source>
        <translation>
            <numerusform>Co vám nejčastěji unikalo (%n&#xa0;rozebraná hra). Kliknutím si to procvičíte.</numerusform>
            <numerusform>Co vám nejčastěji unikalo (%n&#xa0;rozebrané hry). Kliknutím si to procvičíte.</numerusform>
            <numerusform>Co vám nejčastěji unikalo (%n&#xa0;rozebraných her). Kliknutím si to procvičíte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %n reviewed game(s), you missed no idea twice.</source>
        <translation>
            <numerusform>Nic vám neuniklo dvakrát (%n&#xa0;rozebraná hra).</numerusform>
            <numerusform>Nic vám neuniklo dvakrát (%n&#xa0;rozebrané hry).</numerusform>
            <numerusform>Nic vám neuniklo dvakrát (%n&#xa0;rozebraných her).</numerusform>
        </translation>
    </message>
    <message>
        <source>Each bar is a game, the latest on the right: the share of its turns in which you missed the idea.</source>
        <translation>Každý sloupec je jedna hra, poslední je vpravo. Ukazuje, v&#xa0;jaké části tahů vám to uniklo.</translation>
    </message>
    <message numerus="yes">
        <source>After %n more reviewed game(s), you can see whether you are getting better.</source>
        <translation>
            <numerusform>Rozeberte ještě %n&#xa0;hru a&#xa0;uvidíte, zda se zlepšujete.</numerusform>
            <numerusform>Rozeberte ještě %n&#xa0;hry a&#xa0;uvidíte, zda se zlepšujete.</numerusform>
            <numerusform>Rozeberte ještě %n&#xa0;her a&#xa0;uvidíte, zda se zlepšujete.</numerusform>
        </translation>
    </message>
    <message>
        <source>No clear change</source>
        <translation>Bez jasné změny</translation>
    </message>
    <message>
        <source>Getting better</source>
        <translation>Lepší se to</translation>
    </message>
    <message>
        <source>More often lately</source>
        <translation>Teď častěji</translation>
    </message>
    <message numerus="yes">
        <source>Missed in %n turn(s) out of {all}</source>
        <translation>
            <numerusform>Uniklo %n×, celkem tahů: {all}</numerusform>
            <numerusform>Uniklo %n×, celkem tahů: {all}</numerusform>
            <numerusform>Uniklo %n×, celkem tahů: {all}</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ProgressDialog</name>
    <message>
        <source>Progress</source>
        <translation>Statistiky</translation>
    </message>
    <message>
        <source>Reading your games: {done} of {all}</source>
        <translation>Načítám vaše hry: {done}/{all}</translation>
    </message>
    <message>
        <source>Choose Rated in New game, and a game counts for your rating. Taking help or resigning counts as last place.</source>
        <translation>Do ratingu se počítají hry, které založíte jako hodnocené. Kdo v&#xa0;nich využije pomoc nebo je vzdá, končí poslední.</translation>
    </message>
    <message>
        <source>“Weakened AI”: the computer played without its compiled core, and so below its rating. Compiling it takes a C compiler and Python&apos;s headers.</source>
        <translation>„Oslabený soupeř“: počítač hrál bez zkompilovaného jádra, a&#xa0;tedy hůř, než odpovídá jeho ratingu. Ke kompilaci je třeba překladač jazyka&#xa0;C a&#xa0;hlavičkové soubory Pythonu.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zavřít</translation>
    </message>
    <message>
        <source>What to practise</source>
        <translation>Co procvičit</translation>
    </message>
    <message>
        <source>Next opponent: {level}</source>
        <translation>Další soupeř: {level}</translation>
    </message>
    <message>
        <source>Your finished games will be listed here, each with its review.</source>
        <translation>Zde budou vaše dohrané hry, každá se svým rozborem.</translation>
    </message>
    <message>
        <source>Reading your games…</source>
        <translation>Načítám vaše hry…</translation>
    </message>
    <message>
        <source>Start a rated game against the level that best fits your results, casual ones too</source>
        <translation>Začít hodnocenou hru proti úrovni, která nejlépe odpovídá vašim výsledkům, i&#xa0;těm z&#xa0;přátelských her</translation>
    </message>
    <message>
        <source>Rating and games</source>
        <translation>Rating a&#xa0;hry</translation>
    </message>
    <message>
        <source>Stars, puzzles and skill</source>
        <translation>Hvězdy, úlohy a&#xa0;přesnost</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Rozbor</translation>
    </message>
    <message>
        <source>Earlier games</source>
        <translation>Starší hry</translation>
    </message>
</context>
<context>
    <name>Prompts</name>
    <message>
        <source>{player}: take a transport card</source>
        <translation>{player}: vezměte si kartu přepravy</translation>
    </message>
    <message>
        <source>Your place in the turn order gives you a card of your choice.</source>
        <translation>Vaše místo v&#xa0;pořadí vám dává kartu podle vlastní volby.</translation>
    </message>
    <message>
        <source>{player}: choose a city for your second post</source>
        <translation>{player}: zvolte město pro svou druhou stanici</translation>
    </message>
    <message>
        <source>Pick a lit city of the display. You can send goods from any city with your post.</source>
        <translation>Vyberte zvýrazněné město z&#xa0;nabídky měst. Zboží můžete posílat z&#xa0;každého města se svou stanicí.</translation>
    </message>
    <message>
        <source>{player}: choose a lane on the road track</source>
        <translation>{player}: zvolte trasu na silniční stupnici</translation>
    </message>
    <message>
        <source>{player}: choose a lane on the rail track</source>
        <translation>{player}: zvolte trasu na železniční stupnici</translation>
    </message>
    <message>
        <source>{player}: choose a lane on the sea track</source>
        <translation>{player}: zvolte trasu na námořní stupnici</translation>
    </message>
    <message>
        <source>{player}: take a city card from the display</source>
        <translation>{player}: vezměte si kartu z&#xa0;nabídky měst</translation>
    </message>
    <message>
        <source>It scores for your posts in its city, and gives you bonus steps there.</source>
        <translation>Boduje za vaše stanice v&#xa0;daném městě a&#xa0;dává vám tam posuny navíc.</translation>
    </message>
    <message numerus="yes">
        <source>{player}: move a marker (%n bonus step(s) left)</source>
        <translation>
            <numerusform>{player}: posuňte ukazatel (zbývá %n&#xa0;posun navíc)</numerusform>
            <numerusform>{player}: posuňte ukazatel (zbývají %n&#xa0;posuny navíc)</numerusform>
            <numerusform>{player}: posuňte ukazatel (zbývá %n&#xa0;posunů navíc)</numerusform>
        </translation>
    </message>
    <message>
        <source>Which city card is turned up?</source>
        <translation>Která karta města se otočila?</translation>
    </message>
    <message>
        <source>Click its city on the map, or type a few letters of it.</source>
        <translation>Klikněte na to město na mapě, nebo napište pár jeho písmen.</translation>
    </message>
    <message>
        <source>{player}: show your missions</source>
        <translation>{player}: ukažte své úkoly</translation>
    </message>
    <message>
        <source>Restock a lit city, or draw one card of each kind.</source>
        <translation>Doplňte zboží ve zvýrazněném městě, nebo si doberte kartu od každého druhu.</translation>
    </message>
    <message>
        <source>{player}: no delivery is possible</source>
        <translation>{player}: nelze nic přepravit</translation>
    </message>
    <message>
        <source>{player}: choose a city to send goods from</source>
        <translation>{player}: zvolte, odkud pošlete zboží</translation>
    </message>
    <message>
        <source>The lit cities have your post, and cubes that you can deliver. Click one, or drag its cube.</source>
        <translation>Ze zvýrazněných měst můžete přepravovat. Klikněte na některé, nebo přetáhněte jeho kostičku.</translation>
    </message>
    <message>
        <source>Right-click any city to see what could come and go.</source>
        <translation>Pravým tlačítkem se u&#xa0;kteréhokoli města dozvíte, co lze přivézt a&#xa0;odvézt.</translation>
    </message>
    <message>
        <source>{player}: where will you take {good} from {city}?</source>
        <translation>{player}: kam povezete {good} z&#xa0;města {city}?</translation>
    </message>
    <message>
        <source>Under each city that you can reach: its cheapest payment, its bonus steps (stars) and its points.</source>
        <translation>Pod každým dostupným městem je nejlevnější platba, posuny navíc (hvězdy) a&#xa0;body.</translation>
    </message>
</context>
<context>
    <name>Puzzles</name>
    <message>
        <source>Try again</source>
        <translation>Zkusit znovu</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Dál</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Přeskočit</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Ukázat řešení</translation>
    </message>
    <message>
        <source>A nudge</source>
        <translation>Napovědět</translation>
    </message>
    <message>
        <source>It will come back another day.</source>
        <translation>Vrátí se jiný den.</translation>
    </message>
    <message>
        <source>Moment {number} of {all}</source>
        <translation>Klíčová chvíle {number}/{all}</translation>
    </message>
    <message>
        <source>{idea} · {number} of {all}</source>
        <translation>{idea} · {number}/{all}</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Dokončit</translation>
    </message>
    <message>
        <source>From a game of yours</source>
        <translation>Z&#xa0;vaší hry</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Zahráno</translation>
    </message>
    <message>
        <source>Tempting</source>
        <translation>Lákavé</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Lepší</translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation>Ještě to není ono</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>Řešení</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Vyřešeno!</translation>
    </message>
    <message>
        <source>There is a better move</source>
        <translation>Existuje lepší tah</translation>
    </message>
    <message>
        <source>Only the delivery is right</source>
        <translation>Správně je jen přeprava</translation>
    </message>
    <message>
        <source>Good, but there is more</source>
        <translation>Dobré, ale jde to lépe</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Řešení</translation>
    </message>
    <message>
        <source>Solved, in another way</source>
        <translation>Vyřešeno, jen jinak</translation>
    </message>
    <message>
        <source>Find the best move, and play the whole turn.</source>
        <translation>Najděte nejlepší tah a&#xa0;dohrajte ho do konce.</translation>
    </message>
    <message>
        <source>The move that was played here stood out. Can you find it again?</source>
        <translation>Tady padl výborný tah. Najdete ho znovu?</translation>
    </message>
    <message>
        <source>In the game: {move}. Find a better turn.</source>
        <translation>Ve hře: {move}. Najděte lepší tah.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Přemýšlím…</translation>
    </message>
    <message>
        <source>The coach has stopped working.</source>
        <translation>Trenér přestal fungovat.</translation>
    </message>
    <message>
        <source>You went wrong here in a game. Find a better turn.</source>
        <translation>Tady se vám ve hře tah nepovedl. Najděte lepší.</translation>
    </message>
    <message>
        <source>Judging…</source>
        <translation>Posuzuji…</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>Stupnice</translation>
    </message>
    <message>
        <source>Level 3 cities</source>
        <translation>Města úrovně 3</translation>
    </message>
    <message>
        <source>City cards</source>
        <translation>Karty měst</translation>
    </message>
    <message>
        <source>Missions</source>
        <translation>Úkoly</translation>
    </message>
    <message>
        <source>Mind the others</source>
        <translation>Pozor na soupeře</translation>
    </message>
    <message>
        <source>Flawless upgrades</source>
        <translation>Bezchybná povýšení</translation>
    </message>
    <message>
        <source>easy</source>
        <translation>lehká</translation>
    </message>
    <message>
        <source>medium</source>
        <translation>střední</translation>
    </message>
    <message>
        <source>hard</source>
        <translation>těžká</translation>
    </message>
    <message numerus="yes">
        <source>Gain %n point(s) in your last turn, missions included.</source>
        <translation>
            <numerusform>Posledním tahem získejte %n&#xa0;bod, včetně úkolů.</numerusform>
            <numerusform>Posledním tahem získejte %n&#xa0;body, včetně úkolů.</numerusform>
            <numerusform>Posledním tahem získejte %n&#xa0;bodů, včetně úkolů.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gain %n point(s) in your last two turns, missions included.</source>
        <translation>
            <numerusform>Posledními dvěma tahy získejte %n&#xa0;bod, včetně úkolů.</numerusform>
            <numerusform>Posledními dvěma tahy získejte %n&#xa0;body, včetně úkolů.</numerusform>
            <numerusform>Posledními dvěma tahy získejte %n&#xa0;bodů, včetně úkolů.</numerusform>
        </translation>
    </message>
    <message>
        <source>The others pass.</source>
        <translation>Ostatní nehrají.</translation>
    </message>
    <message>
        <source>So far: {points}.</source>
        <translation>Zatím: {points}.</translation>
    </message>
    <message numerus="yes">
        <source>You gained %n point(s), and no way to play gains more.</source>
        <translation>
            <numerusform>Získáváte %n&#xa0;bod a&#xa0;víc to nejde.</numerusform>
            <numerusform>Získáváte %n&#xa0;body a&#xa0;víc to nejde.</numerusform>
            <numerusform>Získáváte %n&#xa0;bodů a&#xa0;víc to nejde.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You gained %n point(s) of {most}.</source>
        <translation>
            <numerusform>Získáváte %n&#xa0;bod, ale maximum je {most}.</numerusform>
            <numerusform>Získáváte %n&#xa0;body, ale maximum je {most}.</numerusform>
            <numerusform>Získáváte %n&#xa0;bodů, ale maximum je {most}.</numerusform>
        </translation>
    </message>
    <message>
        <source>You began with the right delivery, so look at what follows.</source>
        <translation>První přeprava je správná, hledejte v&#xa0;tom, co následuje.</translation>
    </message>
    <message>
        <source>Begin with another delivery.</source>
        <translation>Začněte jinou přepravou.</translation>
    </message>
    <message numerus="yes">
        <source>The solution gains %n point(s): {turns}.</source>
        <translation>
            <numerusform>Řešení získá %n&#xa0;bod: {turns}.</numerusform>
            <numerusform>Řešení získá %n&#xa0;body: {turns}.</numerusform>
            <numerusform>Řešení získá %n&#xa0;bodů: {turns}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PuzzlesTab</name>
    <message>
        <source>Difficulty</source>
        <translation>Obtížnost</translation>
    </message>
    <message>
        <source>any</source>
        <translation>jakákoli</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Další úloha</translation>
    </message>
    <message>
        <source>Solved: {solved} of {all}</source>
        <translation>Vyřešeno: {solved}/{all}</translation>
    </message>
    <message numerus="yes">
        <source>%n to try today</source>
        <translation>
            <numerusform>Dnes čeká %n&#xa0;úloha</numerusform>
            <numerusform>Dnes čekají %n&#xa0;úlohy</numerusform>
            <numerusform>Dnes čeká %n&#xa0;úloh</numerusform>
        </translation>
    </message>
    <message>
        <source>None today. Those that you missed will come back.</source>
        <translation>Dnes žádná. Nevyřešené se ještě vrátí.</translation>
    </message>
    <message>
        <source>Review a game, and your worst turns are set here.</source>
        <translation>Otevřete rozbor hry a&#xa0;své nejhorší tahy najdete tady.</translation>
    </message>
    <message>
        <source>Your own mistakes</source>
        <translation>Vaše vlastní chyby</translation>
    </message>
</context>
<context>
    <name>Rated</name>
    <message>
        <source>Counts for your rating. Taking help or resigning forfeits it.</source>
        <translation>Počítá se do ratingu. Využijete-li pomoc, hru tím vzdáte.</translation>
    </message>
    <message>
        <source>Hints and undo as you like. Your rating stays as it is.</source>
        <translation>Rady i&#xa0;vracení tahů podle libosti. Rating se nezmění.</translation>
    </message>
    <message>
        <source>Play with the box: the program keeps the score and checks the rules. It is not rated.</source>
        <translation>Hrajete deskovou hru, program počítá body a&#xa0;hlídá pravidla. Hra se nehodnotí.</translation>
    </message>
    <message>
        <source>A rated game is for one person against the computer.</source>
        <translation>Hodnocenou hru hraje jeden člověk proti počítači.</translation>
    </message>
    <message>
        <source>Rivals have no rating. Choose the plain levels, or a casual game.</source>
        <translation>Rivalové nemají rating. Zvolte běžné úrovně, nebo přátelskou hru.</translation>
    </message>
    <message>
        <source>A rated game is played on Europe or Dyorle.</source>
        <translation>Hodnocená hra se hraje na mapě Evropa nebo Dyorle.</translation>
    </message>
    <message>
        <source>Without its compiled core the computer plays below its rating.</source>
        <translation>Bez zkompilovaného jádra hraje počítač hůř, než odpovídá jeho ratingu.</translation>
    </message>
</context>
<context>
    <name>Reasons</name>
    <message>
        <source>The reason lies in a secret mission.</source>
        <translation>Důvodem je tajný úkol.</translation>
    </message>
    <message>
        <source>The two moves are about equal.</source>
        <translation>Oba tahy jsou zhruba stejně dobré.</translation>
    </message>
    <message>
        <source>Several moves are about equal here.</source>
        <translation>Několik tahů je tu zhruba stejně dobrých.</translation>
    </message>
    <message>
        <source>No single idea explains the difference.</source>
        <translation>Rozdíl nemá jeden hlavní důvod.</translation>
    </message>
    <message>
        <source>Within {turns} the better move can bring {own}, and the other {other}.</source>
        <translation>Během {turns} může lepší tah přinést {own}, kdežto ten druhý {other}.</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n&#xa0;tahu</numerusform>
            <numerusform>%n&#xa0;tahů</numerusform>
            <numerusform>%n&#xa0;tahů</numerusform>
        </translation>
    </message>
    <message>
        <source>one delivery</source>
        <translation>jednu přepravu</translation>
    </message>
    <message>
        <source>two deliveries</source>
        <translation>dvě přepravy</translation>
    </message>
    <message>
        <source>in your first turn</source>
        <translation>v&#xa0;prvním tahu</translation>
    </message>
    <message>
        <source>in your second turn</source>
        <translation>ve druhém tahu</translation>
    </message>
    <message>
        <source>next turn</source>
        <translation>v&#xa0;příštím tahu</translation>
    </message>
    <message>
        <source>two turns from now</source>
        <translation>v&#xa0;přespříštím tahu</translation>
    </message>
    <message>
        <source>No other choice makes a difference.</source>
        <translation>Žádná jiná volba by nic nezměnila.</translation>
    </message>
    <message>
        <source>This is best overall, but for no single reason.</source>
        <translation>Celkově to vychází nejlépe, i&#xa0;když žádný důvod nepřevažuje.</translation>
    </message>
    <message>
        <source>this avoids helping a rival</source>
        <translation>takto nenahrajete soupeři</translation>
    </message>
    <message>
        <source>well done, you avoided helping a rival</source>
        <translation>výborně, soupeři nenahráváte</translation>
    </message>
    <message>
        <source>well done, you got there first</source>
        <translation>výborně, jste tam dřív</translation>
    </message>
    <message>
        <source>well played</source>
        <translation>výborně</translation>
    </message>
    <message>
        <source>well done, you went for {city}</source>
        <translation>výborně, město {city} je správný cíl</translation>
    </message>
    <message>
        <source>{first}, but {second}</source>
        <translation>{first}, ale {second}</translation>
    </message>
    <message>
        <source>may cost you a whole turn</source>
        <translation>může vás stát celý tah</translation>
    </message>
    <message>
        <source>{city} and its {amount} can wait</source>
        <translation>na město {city} a&#xa0;jeho {amount} je ještě čas</translation>
    </message>
    <message>
        <source>{move} scores {amount} more now</source>
        <translation>{move} teď vynese o&#xa0;{amount} víc</translation>
    </message>
    <message>
        <source>{move} gives {amount} more</source>
        <translation>{move} dá o&#xa0;{amount} víc</translation>
    </message>
    <message>
        <source>{move} wins {amount} more</source>
        <translation>{move} přinese o&#xa0;{amount} víc</translation>
    </message>
    <message>
        <source>{move} wins {amount}</source>
        <translation>{move} přinese {amount}</translation>
    </message>
    <message>
        <source>{city}</source>
        <comment>the move that goes there</comment>
        <translation>cesta do města {city}</translation>
    </message>
    <message>
        <source>going to {city}</source>
        <translation>cesta do města {city}</translation>
    </message>
    <message>
        <source>{move} can wait</source>
        <translation>{move} počká</translation>
    </message>
    <message>
        <source>overall you gain about {gains}</source>
        <translation>celkem si polepšíte asi o&#xa0;{gains}</translation>
    </message>
    <message>
        <source>within {turns} you can be {gains} better off</source>
        <translation>během {turns} si můžete polepšit o&#xa0;{gains}</translation>
    </message>
    <message>
        <source>by then you can be {gains} better off</source>
        <translation>můžete si tak polepšit o&#xa0;{gains}</translation>
    </message>
    <message>
        <source>go for {city}</source>
        <translation>miřte do města {city}</translation>
    </message>
    <message>
        <source>deliver to your own cities</source>
        <translation>přepravujte do svých měst</translation>
    </message>
    <message>
        <source>pick up a city card that pays</source>
        <translation>vezměte si kartu města, která se vyplatí</translation>
    </message>
    <message>
        <source>follow the stars</source>
        <translation>řiďte se hvězdami</translation>
    </message>
    <message>
        <source>send a last cube to a last demand</source>
        <translation>splňte poslední kostičkou poslední poptávku</translation>
    </message>
    <message>
        <source>spend your cards</source>
        <translation>utrácejte karty</translation>
    </message>
    <message>
        <source>let the tracks pay</source>
        <translation>ať cestu zaplatí stupnice</translation>
    </message>
    <message>
        <source>choose the right lane</source>
        <translation>zvolte správnou trasu</translation>
    </message>
    <message>
        <source>count the steps to a reward</source>
        <translation>spočítejte si posuny k&#xa0;odměně</translation>
    </message>
    <message>
        <source>don&apos;t end up a card short</source>
        <translation>ať vám nechybí karta</translation>
    </message>
    <message>
        <source>open up new goods</source>
        <translation>zajistěte si nové zboží</translation>
    </message>
    <message>
        <source>mind the turn order</source>
        <translation>myslete na pořadí hráčů</translation>
    </message>
    <message>
        <source>get there first</source>
        <translation>předběhněte soupeře</translation>
    </message>
    <message>
        <source>don&apos;t help your rivals</source>
        <translation>nepomáhejte soupeřům</translation>
    </message>
    <message>
        <source>serve your mission</source>
        <translation>plňte svůj úkol</translation>
    </message>
    <message>
        <source>keep the mission that fits</source>
        <translation>nechte si úkol, který se vám hodí</translation>
    </message>
    <message>
        <source>think a turn ahead</source>
        <translation>myslete o&#xa0;tah dopředu</translation>
    </message>
    <message>
        <source>look along the tracks</source>
        <translation>dívejte se po stupnicích dopředu</translation>
    </message>
    <message>
        <source>do the urgent thing first</source>
        <translation>nejdřív to, co spěchá</translation>
    </message>
    <message>
        <source>take the card that a rival wants</source>
        <translation>vezměte kartu, o&#xa0;kterou stojí soupeř</translation>
    </message>
    <message>
        <source>don&apos;t lose a turn</source>
        <translation>nepřijďte o&#xa0;tah</translation>
    </message>
    <message numerus="yes">
        <source>%n more turn(s)</source>
        <translation>
            <numerusform>ještě %n&#xa0;tah</numerusform>
            <numerusform>ještě %n&#xa0;tahy</numerusform>
            <numerusform>ještě %n&#xa0;tahů</numerusform>
        </translation>
    </message>
    <message>
        <source>three deliveries</source>
        <translation>tři přepravy</translation>
    </message>
    <message>
        <source>four deliveries</source>
        <translation>čtyři přepravy</translation>
    </message>
    <message>
        <source>the upper road lane</source>
        <translation>horní silniční trasa</translation>
    </message>
    <message>
        <source>the lower road lane</source>
        <translation>spodní silniční trasa</translation>
    </message>
    <message>
        <source>the upper rail lane</source>
        <translation>horní železniční trasa</translation>
    </message>
    <message>
        <source>the lower rail lane</source>
        <translation>spodní železniční trasa</translation>
    </message>
    <message>
        <source>the upper sea lane</source>
        <translation>horní námořní trasa</translation>
    </message>
    <message>
        <source>the lower sea lane</source>
        <translation>spodní námořní trasa</translation>
    </message>
    <message>
        <source>{facts} ({city}, for {prize})</source>
        <translation>{facts} ({city}, za {prize})</translation>
    </message>
    <message>
        <source>{facts}, so you can take {prize} within {turns}</source>
        <translation>{facts}, takže během {turns} můžete získat {prize}</translation>
    </message>
    <message>
        <source>{facts}, and you have {left} to score with it</source>
        <translation>{facts} a&#xa0;na jeho plnění máte {left}</translation>
    </message>
    <message>
        <source>{facts}, which it would otherwise miss</source>
        <translation>{facts}, což by jinak nevyšlo</translation>
    </message>
    <message>
        <source>{cause}, so you take {amount}</source>
        <translation>{cause}, takže získáte {amount}</translation>
    </message>
    <message>
        <source>you hold the card of {city}, so a post there scores {prize}</source>
        <translation>máte kartu města {city}, takže tamní stanice vynese {prize}</translation>
    </message>
    <message>
        <source>{origin} gives you {good} for {city} {when}</source>
        <translation>z&#xa0;města {origin} můžete {when} poslat {good} do města {city}</translation>
    </message>
    <message>
        <source>you can save the last cube in {origin} for {city} {when}</source>
        <translation>ušetřenou kostičku z&#xa0;města {origin} můžete {when} poslat do města {city}</translation>
    </message>
    <message>
        <source>a {card} in hand lets you deliver from {origin} to {city} {when}</source>
        <translation>můžete mít {card} a&#xa0;{when} jet z&#xa0;města {origin} do města {city}</translation>
    </message>
    <message>
        <source>{marker} can soon pick up {amount}</source>
        <translation>{marker} může brzy sebrat {amount}</translation>
    </message>
    <message>
        <source>the star of {city} helps you to {amount} within {turns}</source>
        <translation>hvězda města {city} pomůže během {turns} získat {amount}</translation>
    </message>
    <message>
        <source>the trip to {city} wins {prize} back, so you hold {amount}</source>
        <translation>cesta do města {city} vrátí {prize}, takže budete mít {amount}</translation>
    </message>
    <message>
        <source>{cause}, so you take {amount} and win {prize}</source>
        <translation>{cause}, takže získáte {amount} a&#xa0;k&#xa0;tomu {prize}</translation>
    </message>
    <message>
        <source>it reaches level 3 with {posts} of yours in it, for {amount}, and you hold its card</source>
        <translation>držíte jeho kartu, máte v&#xa0;něm {posts} a&#xa0;povýšení na úroveň 3&#xa0;vám vynese {amount}</translation>
    </message>
    <message>
        <source>it reaches level 3 with {posts} of yours in it, for {amount}</source>
        <translation>máte v&#xa0;něm {posts} a&#xa0;povýšení na úroveň 3&#xa0;vám vynese {amount}</translation>
    </message>
    <message>
        <source>{deliveries} take it to level 3, where your {amount} score {prize}</source>
        <translation>{deliveries} ho dovedou na úroveň 3&#xa0;a&#xa0;za {amount} získáte {prize}</translation>
    </message>
    <message>
        <source>it is then {away} from level 3, where your {amount} score {prize}</source>
        <translation>na úroveň 3&#xa0;pak potřebuje {away} a&#xa0;za {amount} získáte {prize}</translation>
    </message>
    <message>
        <source>you hold the card of {city}, so going there earns {prize} and {amount}</source>
        <translation>máte kartu města {city}, takže cesta do něj vynese {prize} a&#xa0;{amount}</translation>
    </message>
    <message>
        <source>with {posts} of yours in {city}, its card scores {amount}, and earns bonus steps too</source>
        <translation>ve městě {city} máte {posts}, takže jeho karta vynese {amount} a&#xa0;bude dávat i&#xa0;posuny navíc</translation>
    </message>
    <message>
        <source>with {posts} of yours in {city}, its card scores {amount}</source>
        <translation>ve městě {city} máte {posts}, takže jeho karta vynese {amount}</translation>
    </message>
    <message>
        <source>the card of {city} can bring you {amount} in your next turns, and be worth {prize}</source>
        <translation>karta města {city} vám v&#xa0;příštích tazích může dát {amount} a&#xa0;vynést {prize}</translation>
    </message>
    <message>
        <source>the card of {city} can bring you {amount} in your next turns</source>
        <translation>karta města {city} vám v&#xa0;příštích tazích může dát {amount}</translation>
    </message>
    <message>
        <source>paying {cards} to reach {city} moves your markers {amount}, and wins {prize}</source>
        <translation>když do města {city} pojedete za {cards}, získáte {amount} a&#xa0;k&#xa0;tomu {prize}</translation>
    </message>
    <message>
        <source>paying {cards} to reach {city} moves your markers {amount}</source>
        <translation>když do města {city} pojedete za {cards}, získáte {amount}</translation>
    </message>
    <message>
        <source>{lane} holds {amount} and the other only {other}</source>
        <translation>{lane} nabízí {amount} a&#xa0;ta druhá jen {other}</translation>
    </message>
    <message>
        <source>{lane} holds {amount} and the other none</source>
        <translation>{lane} nabízí {amount} a&#xa0;ta druhá ne</translation>
    </message>
    <message>
        <source>{lane} can bring you {amount} within {turns}</source>
        <translation>{lane} vám během {turns} může vynést {amount}</translation>
    </message>
    <message>
        <source>{lane} brings you {amount} at once</source>
        <translation>{lane} vám hned vynese {amount}</translation>
    </message>
    <message>
        <source>it leaves you no delivery {when}, when you could go from {origin} to {city}</source>
        <translation>{when} pak nic nepřepravíte, a&#xa0;přitom můžete jet z&#xa0;města {origin} do města {city}</translation>
    </message>
    <message>
        <source>the other move leaves you no delivery {when}, when you could go from {origin} to {city}</source>
        <translation>při druhé možnosti {when} nic nepřepravíte, a&#xa0;přitom můžete jet z&#xa0;města {origin} do města {city}</translation>
    </message>
    <message>
        <source>this way you can deliver from {origin} to {city} {when}, instead of having no delivery</source>
        <translation>takto můžete {when} jet z&#xa0;města {origin} do města {city}, jinak nebudete mít co přepravit</translation>
    </message>
    <message>
        <source>{player} then finds no {good} in {origin}, and is left without a delivery</source>
        <translation>{player} pak ve městě {origin} nenajde {good} a&#xa0;nebude mít co přepravit</translation>
    </message>
    <message>
        <source>{player} then can&apos;t send {good} to {city}, and is left without a delivery</source>
        <translation>{player} pak nemůže poslat {good} do města {city} a&#xa0;nebude mít co přepravit</translation>
    </message>
    <message>
        <source>taking {city} to level 3 would give {player} {prize}, and you only {own}</source>
        <translation>kdybyste město {city} povýšili na úroveň 3, {player} získá {prize} a&#xa0;vy jen {own}</translation>
    </message>
    <message>
        <source>taking {city} to level 3 would give {player} {prize}, as many as you</source>
        <translation>kdybyste město {city} povýšili na úroveň 3, {player} získá {prize}, stejně jako vy</translation>
    </message>
    <message>
        <source>with {city} you have {tally} for {mission}, which pays {amount}</source>
        <translation>díky městu {city} budete mít v&#xa0;úkolu „{mission}“ {tally}, což vynáší {amount}</translation>
    </message>
    <message>
        <source>you can get to {tally} for {mission} at once, which pays {amount}</source>
        <translation>v&#xa0;úkolu „{mission}“ můžete hned mít {tally}, což vynáší {amount}</translation>
    </message>
    <message>
        <source>{city} counts for {mission}, where you can soon have {tally}, for {amount}</source>
        <translation>město {city} se počítá do úkolu „{mission}“, kde můžete brzy mít {tally} a&#xa0;získat {amount}</translation>
    </message>
    <message>
        <source>you can work towards {tally} for {mission}, which pays {amount}</source>
        <translation>v&#xa0;úkolu „{mission}“ to můžete dotáhnout na {tally}, což vynáší {amount}</translation>
    </message>
    <message>
        <source>{origin} to {city} is a flawless upgrade</source>
        <translation>přeprava z&#xa0;města {origin} bezchybně povýší město {city}</translation>
    </message>
    <message>
        <source>in {origin} you get the {good} for its level 3, where your {amount} score {prize}</source>
        <translation>až do něj z&#xa0;města {origin} pošlete {good}, dosáhne úrovně 3&#xa0;a&#xa0;za {amount} získáte {prize}</translation>
    </message>
    <message>
        <source>you can soon have {posts} in {city}, and its card then scores {amount}</source>
        <translation>ve městě {city} můžete brzy mít {posts} a&#xa0;jeho karta pak vynese {amount}</translation>
    </message>
    <message>
        <source>a post in {city} lets you use its star again, for {amount} within {turns}</source>
        <translation>hvězdu města {city} můžete využít opakovaně a&#xa0;během {turns} získat {amount}</translation>
    </message>
    <message>
        <source>you can set up a flawless upgrade from {origin} to {city} next turn, for {prize}</source>
        <translation>v&#xa0;příštím tahu můžete z&#xa0;města {origin} bezchybně povýšit město {city} a&#xa0;získat {prize}</translation>
    </message>
    <message>
        <source>the trip to {city} costs {cards} and wins {won} back, so you hold {amount}</source>
        <translation>cesta do města {city} stojí {cards} a&#xa0;zpět dostanete {won}, takže budete mít {amount}</translation>
    </message>
    <message>
        <source>a head start lets {marker} pick up {amount} within {turns}</source>
        <translation>když {marker} vyrazí už teď, může během {turns} sebrat {amount}</translation>
    </message>
    <message>
        <source>a {card} in hand lets you deliver from {origin} to {city} {when}, for {prize}</source>
        <translation>můžete mít {card} a&#xa0;{when} jet z&#xa0;města {origin} do města {city}, což vynese {prize}</translation>
    </message>
    <message>
        <source>{origin} gives you {good} for {city} {when}, worth {prize}</source>
        <translation>z&#xa0;města {origin} můžete {when} poslat {good} do města {city} a&#xa0;získat {prize}</translation>
    </message>
    <message>
        <source>you can save the last cube in {origin} for {city} {when}, worth {prize}</source>
        <translation>ušetřenou kostičku z&#xa0;města {origin} můžete {when} poslat do města {city} a&#xa0;získat {prize}</translation>
    </message>
    <message>
        <source>you can play before {player} next round, and so get to {city} first, for {prize}</source>
        <translation>v&#xa0;příštím kole můžete hrát dřív než {player}, dorazit do města {city} první a&#xa0;získat {prize}</translation>
    </message>
    <message>
        <source>{player} could spoil your delivery to {city}, while the one to {origin} can wait</source>
        <translation>přepravu do města {city} vám může překazit {player}, kdežto ta do města {origin} počká</translation>
    </message>
    <message>
        <source>otherwise {player} can deliver {good} to {city}, for {prize}</source>
        <translation>jinak může {player} přepravit {good} do města {city} a&#xa0;získat {prize}</translation>
    </message>
    <message>
        <source>{player} then finds no {good} in {origin}, and misses a delivery worth {prize}</source>
        <translation>{player} pak ve městě {origin} nenajde {good} a&#xa0;přijde o&#xa0;přepravu za {prize}</translation>
    </message>
    <message>
        <source>otherwise {player} can get {prize} from the card of {city}</source>
        <translation>jinak může {player} díky kartě města {city} získat {prize}</translation>
    </message>
    <message>
        <source>a delivery to {city} would let {player} take it to level {count}, for {prize}</source>
        <translation>kdybyste přepravili do města {city}, {player} ho může povýšit na úroveň {count} a&#xa0;získat {prize}</translation>
    </message>
    <message>
        <source>upgrading {origin} would give {player} fresh {good} for a delivery worth {prize}</source>
        <translation>kdybyste povýšili město {origin}, {player} v&#xa0;něm najde {good} na přepravu za {prize}</translation>
    </message>
    <message>
        <source>upgrading {city} would open a demand for {good}, which {player} can meet for {prize}</source>
        <translation>kdybyste povýšili město {city}, začne poptávat {good} a&#xa0;{player} na tom může získat {prize}</translation>
    </message>
    <message>
        <source>with the {good} in {origin} you can soon have {tally} for {mission}, which pays {amount}</source>
        <translation>když z&#xa0;města {origin} pošlete {good}, budete mít v&#xa0;úkolu „{mission}“ {tally}, což vynáší {amount}</translation>
    </message>
    <message>
        <source>you already have {tally} for {mission}, which pays {amount}</source>
        <translation>v&#xa0;úkolu „{mission}“ už máte {tally}, což vynáší {amount}</translation>
    </message>
    <message>
        <source>you can soon have {tally} for {mission}, which pays {amount}</source>
        <translation>v&#xa0;úkolu „{mission}“ můžete brzy mít {tally}, což vynáší {amount}</translation>
    </message>
    <message>
        <source>{origin} and {city} each earn a bonus step</source>
        <translation>města {origin} a&#xa0;{city} dávají každé posun navíc</translation>
    </message>
    <message>
        <source>{city} earns a bonus step</source>
        <translation>město {city} dává posun navíc</translation>
    </message>
    <message>
        <source>{move} leaves you {amount} more</source>
        <translation>{move} vyjde o&#xa0;{amount} levněji</translation>
    </message>
    <message>
        <source>the other move</source>
        <translation>druhá možnost</translation>
    </message>
    <message>
        <source>otherwise you may be left without a delivery</source>
        <translation>bez toho hrozí, že nebudete mít co přepravit</translation>
    </message>
    <message>
        <source>{deliveries} take it to level 3, where your {amount} score {prize}, and you hold its card</source>
        <translation>{deliveries} ho dovedou na úroveň 3, za {amount} získáte {prize} a&#xa0;držíte jeho kartu</translation>
    </message>
    <message>
        <source>it is then {away} from level 3, where your {amount} score {prize}, and you hold its card</source>
        <translation>na úroveň 3&#xa0;potřebuje ještě {away}, za {amount} získáte {prize} a&#xa0;držíte jeho kartu</translation>
    </message>
    <message>
        <source>{marker} can pick up {amount} in this very turn</source>
        <translation>{marker} může už v&#xa0;tomto tahu sebrat {amount}</translation>
    </message>
</context>
<context>
    <name>RecentGame</name>
    <message>
        <source>Won by {names}</source>
        <translation>Vítězí {names}</translation>
    </message>
    <message>
        <source>Resigned</source>
        <translation>Vzdáno</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}</source>
        <translation>{round}. kolo ze {rounds}</translation>
    </message>
    <message>
        <source>Setting up</source>
        <translation>Příprava hry</translation>
    </message>
    <message>
        <source>rated</source>
        <translation>hodnocená</translation>
    </message>
    <message>
        <source>network</source>
        <translation>po síti</translation>
    </message>
    <message>
        <source>real table</source>
        <translation>u&#xa0;stolu</translation>
    </message>
    <message>
        <source>d MMM, HH:mm</source>
        <comment>a date and time, in Qt&apos;s notation</comment>
        <translation>d. M. H:mm</translation>
    </message>
    <message>
        <source>Look at this game again</source>
        <translation>Znovu si tuto hru prohlédnout</translation>
    </message>
    <message>
        <source>Go on with this game</source>
        <translation>Pokračovat v&#xa0;této hře</translation>
    </message>
</context>
<context>
    <name>Refusals</name>
    <message>
        <source>The game is over.</source>
        <translation>Hra skončila.</translation>
    </message>
    <message>
        <source>{city}: its card is not in the display.</source>
        <translation>{city}: tato karta není v&#xa0;nabídce měst.</translation>
    </message>
    <message>
        <source>{city} is taken. Choose a city that fewer players start in.</source>
        <translation>Město {city} je obsazené. Zvolte takové, kde začíná méně hráčů.</translation>
    </message>
    <message>
        <source>{vehicle}: already at the end of its track.</source>
        <translation>{vehicle}: už je na konci své stupnice.</translation>
    </message>
    <message>
        <source>{city}: you have no trading post there.</source>
        <translation>{city}: nemáte tu obchodní stanici.</translation>
    </message>
    <message>
        <source>{city} has no goods left to send.</source>
        <translation>{city}: už tu není žádné zboží.</translation>
    </message>
    <message>
        <source>{city} does not want this good: {good}.</source>
        <translation>Město {city} toto zboží nepoptává: {good}.</translation>
    </message>
    <message>
        <source>You can deliver, so you must.</source>
        <translation>Zboží přepravit můžete, a&#xa0;proto musíte.</translation>
    </message>
    <message>
        <source>{city} is at level 3, and has no goods to restock.</source>
        <translation>Město {city} je na úrovni 3&#xa0;a&#xa0;zboží se v&#xa0;něm nedoplňuje.</translation>
    </message>
    <message>
        <source>{city} is fully stocked.</source>
        <translation>{city}: žádné zboží tu nechybí.</translation>
    </message>
    <message>
        <source>Another choice comes first.</source>
        <translation>Nejdřív je na řadě jiná volba.</translation>
    </message>
    <message>
        <source>This map has no such city: {unknown}.</source>
        <translation>Takové město na této mapě není: {unknown}.</translation>
    </message>
    <message>
        <source>This edition has no such mission: {unknown}.</source>
        <translation>Takový úkol v&#xa0;této edici není: {unknown}.</translation>
    </message>
    <message>
        <source>That mission is not one of those drawn.</source>
        <translation>Tento úkol není mezi dobranými.</translation>
    </message>
    <message>
        <source>{city} can&apos;t be reached by land, so it needs a sea card.</source>
        <translation>Město {city} není dostupné po souši, je třeba námořní karta.</translation>
    </message>
    <message>
        <source>This map has no port, so there is no route by sea.</source>
        <translation>Na této mapě není přístav, a&#xa0;tak po moři nic přepravit nelze.</translation>
    </message>
    <message>
        <source>The route by sea may not be longer than the one by land.</source>
        <translation>Po moři to nesmí být dál než po souši.</translation>
    </message>
    <message>
        <source>These cards do not cover the route: {cards}.</source>
        <translation>Tyto karty na takovou vzdálenost nestačí: {cards}.</translation>
    </message>
    <message>
        <source>One of these cards is not needed for the route: {cards}.</source>
        <translation>Jedna z&#xa0;těchto karet je navíc: {cards}.</translation>
    </message>
    <message>
        <source>These cards are not in the hand: {cards}.</source>
        <translation>Tyto karty nejsou v&#xa0;ruce: {cards}.</translation>
    </message>
    <message>
        <source>The program deals this game&apos;s cards, so they can&apos;t be named.</source>
        <translation>Karty v&#xa0;této hře rozdává program, takže je nelze zadávat.</translation>
    </message>
    <message>
        <source>{city}: its card has been seen before, so it is not in the deck.</source>
        <translation>{city}: tato karta už byla otočena, takže v&#xa0;balíčku není.</translation>
    </message>
    <message>
        <source>A player holds that mission already.</source>
        <translation>Tento úkol už někdo má.</translation>
    </message>
    <message>
        <source>One mission is named twice.</source>
        <translation>Jeden úkol je zadán dvakrát.</translation>
    </message>
    <message numerus="yes">
        <source>Name all that was drawn: %n mission(s).</source>
        <translation>
            <numerusform>Zadejte %n&#xa0;dobraný úkol.</numerusform>
            <numerusform>Zadejte %n&#xa0;dobrané úkoly.</numerusform>
            <numerusform>Zadejte %n&#xa0;dobraných úkolů.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Name all that is still unknown: %n mission(s).</source>
        <translation>
            <numerusform>Zadejte %n&#xa0;dosud neznámý úkol.</numerusform>
            <numerusform>Zadejte %n&#xa0;dosud neznámé úkoly.</numerusform>
            <numerusform>Zadejte %n&#xa0;dosud neznámých úkolů.</numerusform>
        </translation>
    </message>
    <message>
        <source>The missions drawn are named already. Say which one is kept.</source>
        <translation>Vytažené úkoly už jsou zadány. Určete, který si hráč nechává.</translation>
    </message>
    <message>
        <source>Missions are open in this game, so this one must be named.</source>
        <translation>Úkoly jsou v&#xa0;této hře odkryté, takže je třeba zadat i&#xa0;tento.</translation>
    </message>
    <message numerus="yes">
        <source>{city} needs %n link(s); your cards cover {covered}.</source>
        <translation>
            <numerusform>{city}: vzdálenost je %n&#xa0;cesta, vaše karty pokryjí {covered}.</numerusform>
            <numerusform>{city}: vzdálenost je %n&#xa0;cesty, vaše karty pokryjí {covered}.</numerusform>
            <numerusform>{city}: vzdálenost je %n&#xa0;cest, vaše karty pokryjí {covered}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{city} needs a sea card, and you have none.</source>
        <translation>{city}: je třeba námořní karta a&#xa0;vy žádnou nemáte.</translation>
    </message>
    <message numerus="yes">
        <source>{city} needs a sea card and %n link(s); your cards cover {covered}.</source>
        <translation>
            <numerusform>{city}: přeprava vede po moři a&#xa0;přes %n&#xa0;pozemní cestu, vaše karty pokryjí {covered}.</numerusform>
            <numerusform>{city}: přeprava vede po moři a&#xa0;přes %n&#xa0;pozemní cesty, vaše karty pokryjí {covered}.</numerusform>
            <numerusform>{city}: přeprava vede po moři a&#xa0;přes %n&#xa0;pozemních cest, vaše karty pokryjí {covered}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{city}: your cards reach no city that wants its good ({good}).</source>
        <translation>{city}: vaše karty nestačí do žádného města, které poptává zdejší zboží ({good}).</translation>
    </message>
    <message>
        <source>{city}: no city wants its good ({good}).</source>
        <translation>{city}: zdejší zboží ({good}) žádné město nepoptává.</translation>
    </message>
    <message>
        <source>None of your cities has goods left.</source>
        <translation>V&#xa0;žádném z&#xa0;vašich měst nezbývá zboží.</translation>
    </message>
    <message>
        <source>You have no transport cards.</source>
        <translation>Nemáte žádné karty přepravy.</translation>
    </message>
    <message>
        <source>No city wants the goods that you have.</source>
        <translation>Vaše zboží žádné město nepoptává.</translation>
    </message>
    <message>
        <source>Your cards reach no city that wants your goods.</source>
        <translation>Vaše karty nestačí do žádného města, které vaše zboží poptává.</translation>
    </message>
</context>
<context>
    <name>Remarks</name>
    <message>
        <source>Too slow, my dear.</source>
        <translation>Příště si pospěšte.</translation>
    </message>
    <message>
        <source>Overtaken? Me?</source>
        <translation>Mě že někdo předjel?</translation>
    </message>
    <message>
        <source>Perfect, and at full speed.</source>
        <translation>Bez chyby, a&#xa0;v&#xa0;plné rychlosti.</translation>
    </message>
    <message>
        <source>Finished. What&apos;s next?</source>
        <translation>Hotovo. Co dál?</translation>
    </message>
    <message>
        <source>I do hate standing still.</source>
        <translation>Jak já nerada stojím.</translation>
    </message>
    <message>
        <source>Do try to keep up.</source>
        <translation>Zkuste mi stačit.</translation>
    </message>
    <message>
        <source>That town couldn&apos;t wait for you.</source>
        <translation>To město na vás čekat nemohlo.</translation>
    </message>
    <message>
        <source>I had plans drawn for that town.</source>
        <translation>A&#xa0;já už měl pro to město plány.</translation>
    </message>
    <message>
        <source>Not a brick wasted.</source>
        <translation>Ani cihla nepřišla nazmar.</translation>
    </message>
    <message>
        <source>Now that is what I call a city.</source>
        <translation>Tomuhle říkám město.</translation>
    </message>
    <message>
        <source>Even masons have a day off.</source>
        <translation>I&#xa0;zedníci mají někdy volno.</translation>
    </message>
    <message>
        <source>Good foundations pay.</source>
        <translation>Pevné základy se vyplácejí.</translation>
    </message>
    <message>
        <source>You missed the tide.</source>
        <translation>Tahle loď vám ujela.</translation>
    </message>
    <message>
        <source>There goes the wind from my sails.</source>
        <translation>To mi vzalo vítr z&#xa0;plachet.</translation>
    </message>
    <message>
        <source>Hold empty, and all shipshape.</source>
        <translation>Podpalubí prázdné, všechno klape.</translation>
    </message>
    <message>
        <source>You can see those lights from the sea.</source>
        <translation>Ta světla jsou vidět až z&#xa0;moře.</translation>
    </message>
    <message>
        <source>Becalmed. It will pass.</source>
        <translation>Bezvětří. To přejde.</translation>
    </message>
    <message>
        <source>A fair wind at last.</source>
        <translation>Konečně vítr v&#xa0;zádech.</translation>
    </message>
    <message>
        <source>Oh, did you want that?</source>
        <translation>Ale, vy o&#xa0;to stojíte taky?</translation>
    </message>
    <message>
        <source>That is my trick, you know.</source>
        <translation>Tohle je přece můj trik.</translation>
    </message>
    <message>
        <source>Nothing left for you. What a pity.</source>
        <translation>Na vás nezbylo. Jaká škoda.</translation>
    </message>
    <message>
        <source>Closed for business. So sorry.</source>
        <translation>Zavřeno. Upřímnou soustrast.</translation>
    </message>
    <message>
        <source>Enjoy it while it lasts.</source>
        <translation>Radujte se, dokud můžete.</translation>
    </message>
    <message>
        <source>After me, I insist.</source>
        <translation>Až po mně, prosím.</translation>
    </message>
    <message>
        <source>Forgive me, I had an appointment.</source>
        <translation>Promiňte, měla jsem tam schůzku.</translation>
    </message>
    <message>
        <source>Have you been reading my letters?</source>
        <translation>Vy mi snad čtete dopisy?</translation>
    </message>
    <message>
        <source>Signed, sealed and delivered.</source>
        <translation>Podepsáno, zpečetěno, vyřízeno.</translation>
    </message>
    <message>
        <source>That deserves a letter home.</source>
        <translation>O&#xa0;tom musím napsat domů.</translation>
    </message>
    <message>
        <source>A pause for my correspondence.</source>
        <translation>Aspoň vyřídím poštu.</translation>
    </message>
    <message>
        <source>First. It suits my diary.</source>
        <translation>První. To se mi hodí do diáře.</translation>
    </message>
    <message>
        <source>Sold, to the quicker bidder.</source>
        <translation>Prodáno rychlejšímu zájemci.</translation>
    </message>
    <message>
        <source>I had my eye on that piece.</source>
        <translation>Na ten kousek jsem si myslel.</translation>
    </message>
    <message>
        <source>In mint condition.</source>
        <translation>Kus bez jediné vady.</translation>
    </message>
    <message>
        <source>A city fit for a collection.</source>
        <translation>Takové město patří do sbírky.</translation>
    </message>
    <message>
        <source>A collector knows how to wait.</source>
        <translation>Sběratel umí čekat.</translation>
    </message>
    <message>
        <source>The first pick. How agreeable.</source>
        <translation>Vybírám první. Jak milé.</translation>
    </message>
    <message>
        <source>First come, first served.</source>
        <translation>Kdo dřív přijde, ten dřív mele.</translation>
    </message>
    <message>
        <source>I was on my way there.</source>
        <translation>Tam mělo jet moje zboží.</translation>
    </message>
    <message>
        <source>Down to the last cube.</source>
        <translation>Do poslední kostičky.</translation>
    </message>
    <message>
        <source>That city is complete.</source>
        <translation>Tohle město je hotové.</translation>
    </message>
    <message>
        <source>Nothing to carry today.</source>
        <translation>Dnes není co vézt.</translation>
    </message>
    <message>
        <source>I&apos;ll lead the way.</source>
        <translation>Teď začínám já.</translation>
    </message>
</context>
<context>
    <name>Remedies</name>
    <message>
        <source>; or </source>
        <translation>; nebo </translation>
    </message>
    <message>
        <source>It is legal with: {payments}.</source>
        <translation>Zaplatit lze takto: {payments}.</translation>
    </message>
    <message>
        <source>{city} would be in reach with this more in hand: {cards}.</source>
        <translation>{city}: k&#xa0;přepravě tam v&#xa0;ruce chybí {cards}.</translation>
    </message>
    <message>
        <source>You can deliver from: {cities}.</source>
        <translation>Přepravit můžete z&#xa0;těchto měst: {cities}.</translation>
    </message>
    <message>
        <source>{city} can be supplied from: {cities}.</source>
        <translation>{city}: zboží tam lze přepravit z&#xa0;těchto měst: {cities}.</translation>
    </message>
    <message>
        <source>{city} can deliver to: {cities}.</source>
        <translation>{city} může poslat zboží sem: {cities}.</translation>
    </message>
    <message>
        <source>The options are: {options}.</source>
        <translation>Možnosti jsou: {options}.</translation>
    </message>
    <message numerus="yes">
        <source>{vehicle}: that takes %n step(s). The cards give {paid}, or {most} with bonus steps.</source>
        <translation>
            <numerusform>{vehicle}: to je %n&#xa0;posun. Karty dávají {paid}, s&#xa0;posuny navíc {most}.</numerusform>
            <numerusform>{vehicle}: to jsou %n&#xa0;posuny. Karty dávají {paid}, s&#xa0;posuny navíc {most}.</numerusform>
            <numerusform>{vehicle}: to je %n&#xa0;posunů. Karty dávají {paid}, s&#xa0;posuny navíc {most}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{vehicle}: it changes lanes only at a crossing. Until then it keeps the {lane}.</source>
        <translation>{vehicle}: trasu lze změnit jen na křížení. Do té doby platí {lane}.</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n&#xa0;další</numerusform>
            <numerusform>%n&#xa0;další</numerusform>
            <numerusform>%n&#xa0;dalších</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message>
        <source>Look at the table</source>
        <translation>Prohlédnout si stůl</translation>
    </message>
    <message>
        <source>Counting the scores…</source>
        <translation>Sčítají se body…</translation>
    </message>
    <message>
        <source>The game once more</source>
        <translation>Celá hra ještě jednou</translation>
    </message>
    <message>
        <source>Deal number {number}</source>
        <translation>Rozdání číslo {number}</translation>
    </message>
    <message>
        <source>{star} Earned.</source>
        <translation>{star} Splněno.</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nová hra</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>Rozbor hry</translation>
    </message>
    <message>
        <source>Play this deal again</source>
        <translation>Hrát toto rozdání znovu</translation>
    </message>
    <message>
        <source>Main menu</source>
        <translation>Hlavní menu</translation>
    </message>
    <message>
        <source>Place {place} of {all}</source>
        <translation>Pořadí: {place}/{all}</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n&#xa0;karta</numerusform>
            <numerusform>%n&#xa0;karty</numerusform>
            <numerusform>%n&#xa0;karet</numerusform>
        </translation>
    </message>
    <message>
        <source>{player} wins</source>
        <translation>Vítězí {player}</translation>
    </message>
    <message>
        <source>A shared win: {player}</source>
        <translation>Společné vítězství: {player}</translation>
    </message>
    <message>
        <source>The tie goes to the most transport cards in hand.</source>
        <translation>Při shodě rozhoduje počet karet přepravy v&#xa0;ruce.</translation>
    </message>
    <message>
        <source>A tie goes to the most transport cards in hand, and is otherwise shared.</source>
        <translation>Při shodě rozhoduje počet karet přepravy v&#xa0;ruce; jinak se hráči o&#xa0;místo dělí.</translation>
    </message>
    <message>
        <source>Further down, a tie goes to the most transport cards in hand.</source>
        <translation>Při shodě na dalších místech rozhoduje počet karet přepravy v&#xa0;ruce.</translation>
    </message>
    <message>
        <source>The numbers on the spaces entered</source>
        <translation>Čísla na projetých polích</translation>
    </message>
    <message>
        <source>{player} turns up {mission}: {points}.</source>
        <translation>{player} odkrývá úkol „{mission}“: {points}.</translation>
    </message>
    <message>
        <source>round {round}, turn {turn}</source>
        <translation>{round}.&#xa0;kolo, {turn}.&#xa0;tah</translation>
    </message>
    <message>
        <source>{player}: {what} in {when}.</source>
        <translation>{player}: {what}; {when}.</translation>
    </message>
    <message>
        <source>The longest haul</source>
        <translation>Nejdelší přeprava</translation>
    </message>
    <message>
        <source>The best turn</source>
        <translation>Nejlepší tah</translation>
    </message>
    <message>
        <source>{player} leads from {when}, and is never overtaken.</source>
        <translation>{player} jde do čela ({when}) a&#xa0;už tam zůstává.</translation>
    </message>
    <message>
        <source>The lead</source>
        <translation>Vedení</translation>
    </message>
    <message>
        <source>Transport Empire</source>
        <translation>Dopravní impérium</translation>
    </message>
    <message>
        <source>Round {round}</source>
        <translation>{round}. kolo</translation>
    </message>
    <message>
        <source>The points after each turn, and at last with the missions</source>
        <translation>Body po každém tahu a&#xa0;nakonec i&#xa0;s&#xa0;úkoly</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Přeskočit</translation>
    </message>
    <message>
        <source>Go straight to the result (Enter)</source>
        <translation>Přejít rovnou k&#xa0;výsledku (Enter)</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Přehrát hru</translation>
    </message>
    <message>
        <source>Watch the whole game again, in about twenty seconds</source>
        <translation>Přehrát celou hru znovu, asi za dvacet sekund</translation>
    </message>
    <message>
        <source>Save a picture</source>
        <translation>Uložit obrázek</translation>
    </message>
    <message>
        <source>Save the final map as a picture</source>
        <translation>Uložit konečnou podobu mapy jako obrázek</translation>
    </message>
    <message>
        <source>Click to look back at that turn.</source>
        <translation>Kliknutím se na tento tah podíváte.</translation>
    </message>
    <message>
        <source>Every post in a level 3 city scores.</source>
        <translation>Každá stanice ve městě úrovně&#xa0;3 přináší body.</translation>
    </message>
    <message>
        <source>The game ends level on points.</source>
        <translation>Hra končí rovností bodů.</translation>
    </message>
    <message numerus="yes">
        <source>{player} trails by %n point(s) until the missions, and wins.</source>
        <translation>
            <numerusform>{player} ztrácí před úkoly %n&#xa0;bod, a&#xa0;přesto vítězí.</numerusform>
            <numerusform>{player} ztrácí před úkoly %n&#xa0;body, a&#xa0;přesto vítězí.</numerusform>
            <numerusform>{player} ztrácí před úkoly %n&#xa0;bodů, a&#xa0;přesto vítězí.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is level until the missions, which {player} wins.</source>
        <translation>Vyrovnanou hru rozhodují až úkoly. Vítězí {player}.</translation>
    </message>
    <message numerus="yes">
        <source>It changes %n time(s). {player} takes it for good in {when}.</source>
        <translation>
            <numerusform>Mění se jen %n×. Natrvalo je získává {player} ({when}).</numerusform>
            <numerusform>Mění se %n×. Natrvalo je získává {player} ({when}).</numerusform>
            <numerusform>Mění se %n×. Natrvalo je získává {player} ({when}).</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Review</source>
        <translation>Rozbor</translation>
    </message>
    <message>
        <source>{done} of {all} turns</source>
        <translation>Ohodnoceno {done}/{all}</translation>
    </message>
    <message>
        <source>Key moments</source>
        <translation>Klíčové chvíle</translation>
    </message>
    <message>
        <source>Begin the lesson</source>
        <translation>Začít lekci</translation>
    </message>
    <message>
        <source>You try each moment first. Then the coach says why, and shows it.</source>
        <translation>Každou pozici si nejdřív zkusíte sami. Pak trenér řekne proč a&#xa0;ukáže to.</translation>
    </message>
    <message>
        <source>One thing to practise</source>
        <translation>Co si procvičit</translation>
    </message>
    <message>
        <source>Practise it</source>
        <translation>Procvičit</translation>
    </message>
    <message>
        <source>All turns</source>
        <translation>Všechny tahy</translation>
    </message>
    <message>
        <source>Found: {idea}</source>
        <translation>Povedlo se: {idea}</translation>
    </message>
    <message>
        <source>Missed: {idea}</source>
        <translation>Uniklo: {idea}</translation>
    </message>
    <message>
        <source>A move that stood out</source>
        <translation>Tah, který se povedl</translation>
    </message>
    <message>
        <source>Played: {move}</source>
        <translation>Zahráno: {move}</translation>
    </message>
    <message>
        <source>The game so far</source>
        <translation>Dosavadní průběh hry</translation>
    </message>
    <message>
        <source>Accuracy {percent}</source>
        <translation>Přesnost {percent}</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) of good luck</source>
        <translation>
            <numerusform>štěstí přidalo %n&#xa0;bod</numerusform>
            <numerusform>štěstí přidalo %n&#xa0;body</numerusform>
            <numerusform>štěstí přidalo %n&#xa0;bodů</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) of bad luck</source>
        <translation>
            <numerusform>smůla vzala %n&#xa0;bod</numerusform>
            <numerusform>smůla vzala %n&#xa0;body</numerusform>
            <numerusform>smůla vzala %n&#xa0;bodů</numerusform>
        </translation>
    </message>
    <message>
        <source>even luck</source>
        <translation>štěstí vyrovnané</translation>
    </message>
    <message>
        <source>Only your own turns are graded.</source>
        <translation>Hodnotí se jen vaše tahy.</translation>
    </message>
    <message>
        <source>Accuracy is how near your turns came to the coach&apos;s. Luck is what the drawn cards gave you.</source>
        <translation>Přesnost říká, nakolik se vaše tahy blížily trenérovým. Štěstí je to, co vám přinesly tažené karty.</translation>
    </message>
    <message>
        <source>For {player}</source>
        <translation>Zobrazit: {player}</translation>
    </message>
    <message>
        <source>While missions are secret, the coach grades only the turns of the person at the screen.</source>
        <translation>Dokud jsou úkoly tajné, hodnotí trenér jen tahy člověka u&#xa0;obrazovky.</translation>
    </message>
    <message>
        <source>The coach has stopped working.</source>
        <translation>Trenér přestal fungovat.</translation>
    </message>
    <message>
        <source>The coach is going through the turns…</source>
        <translation>Trenér prochází tahy…</translation>
    </message>
    <message>
        <source>The review is stopped.</source>
        <translation>Rozbor je zastaven.</translation>
    </message>
    <message>
        <source>Some turns lost points, but no single idea explains them. They are in the list.</source>
        <translation>Některé tahy stály body, ale nemají jednu jasnou příčinu. Najdete je v&#xa0;seznamu.</translation>
    </message>
    <message>
        <source>The coach finds nothing to mend.</source>
        <translation>Trenér nemá co vytknout.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Zastavit</translation>
    </message>
    <message>
        <source>Grade no more turns</source>
        <translation>Další tahy už nehodnotit</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Pokračovat</translation>
    </message>
    <message>
        <source>Grade the other turns</source>
        <translation>Ohodnotit zbylé tahy</translation>
    </message>
    <message>
        <source>Begin a new, unrated game from this position. This game stays as it is</source>
        <translation>Začít z&#xa0;této pozice novou, nehodnocenou hru. Tato hra zůstane, jak je</translation>
    </message>
    <message>
        <source>See how the same deliveries could have scored more, with other payments, lanes and steps</source>
        <translation>Podívejte se, kolik mohly tytéž přepravy vynést s&#xa0;jinými platbami, trasami a&#xa0;posuny</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>Hrát odtud</translation>
    </message>
    <message>
        <source>Go back to the lesson (Esc)</source>
        <translation>Vrátit se k&#xa0;lekci (Esc)</translation>
    </message>
    <message>
        <source>Card spending</source>
        <translation>Využití karet</translation>
    </message>
    <message>
        <source>Leave the review</source>
        <translation>Ukončit rozbor</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Vrátit se</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Tahy</translation>
    </message>
</context>
<context>
    <name>ReviewScreen</name>
    <message>
        <source>This turn has no grade.</source>
        <translation>Tento tah nemá hodnocení.</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Zahráno</translation>
    </message>
    <message>
        <source>The lesson is ready.</source>
        <translation>Lekce je připravena.</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Lepší</translation>
    </message>
</context>
<context>
    <name>RivalBox</name>
    <message>
        <source>No rival: the plain level</source>
        <translation>Bez rivala: běžná úroveň</translation>
    </message>
    <message>
        <source>A rival: the same level, with a face and a style</source>
        <translation>Rival: stejná úroveň, ale s&#xa0;vlastní tváří a&#xa0;stylem</translation>
    </message>
</context>
<context>
    <name>Rivals</name>
    <message>
        <source>races along the tracks</source>
        <translation>žene se po stupnicích</translation>
    </message>
    <message>
        <source>builds up cities</source>
        <translation>buduje města</translation>
    </message>
    <message>
        <source>goes by sea</source>
        <translation>vozí zboží po moři</translation>
    </message>
    <message>
        <source>gets in your way</source>
        <translation>kříží vám plány</translation>
    </message>
    <message>
        <source>takes on every mission</source>
        <translation>bere každý úkol</translation>
    </message>
    <message>
        <source>collects city cards</source>
        <translation>sbírá karty měst</translation>
    </message>
</context>
<context>
    <name>Rulebook</name>
    <message>
        <source>Rules</source>
        <translation>Pravidla</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>Kapitoly</translation>
    </message>
    <message>
        <source>† this adaptation&apos;s own rule
‡ as on Board Game Arena&apos;s help page</source>
        <translation>† vlastní pravidlo této adaptace
‡ podle nápovědy na Board Game Arena</translation>
    </message>
    <message>
        <source>Next chapter</source>
        <translation>Další kapitola</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zavřít</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Two to five‡ transport companies carry coal, timber, wool and copper between the cities of a continent. The company with the most &lt;b&gt;victory points&lt;/b&gt; at the end wins.</source>
        <translation>Dvě až pět‡ dopravních společností vozí uhlí, dřevo, vlnu a&#xa0;měď mezi městy jednoho světadílu. Vyhrává ta, která má na konci nejvíc &lt;b&gt;vítězných bodů&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>The game in brief</source>
        <translation>Hra v&#xa0;kostce</translation>
    </message>
    <message>
        <source>Routes still pass through a level 3 city.</source>
        <translation>Městem úrovně 3&#xa0;se dá i&#xa0;nadále projíždět.</translation>
    </message>
    <message>
        <source>Cities</source>
        <translation>Města</translation>
    </message>
    <message>
        <source>You draw two &lt;b&gt;missions&lt;/b&gt; and keep one. The other goes under the pile†. Then your place in the turn order gives you one more transport card, as in upkeep.</source>
        <translation>Dostanete dva &lt;b&gt;úkoly&lt;/b&gt; a&#xa0;jeden si necháte. Druhý jde dospod balíčku†. Za své místo v&#xa0;pořadí pak získáte ještě jednu kartu přepravy, stejně jako ve fázi údržby.</translation>
    </message>
    <message>
        <source>Setting up</source>
        <translation>Příprava hry</translation>
    </message>
    <message>
        <source>If you can deliver, you must.</source>
        <translation>Kdo může přepravit zboží, musí.</translation>
    </message>
    <message>
        <source>&lt;b&gt;2. Pay&lt;/b&gt; for the route with transport cards from your hand.</source>
        <translation>&lt;b&gt;2. Zaplaťte&lt;/b&gt; kartami přepravy z&#xa0;ruky.</translation>
    </message>
    <message>
        <source>&lt;b&gt;4. Advance.&lt;/b&gt; Each card that you paid moves your marker of that kind: first the lorry, then the train, then the ship†. Bonus steps come last.</source>
        <translation>&lt;b&gt;4. Postupte.&lt;/b&gt; Každá zaplacená karta posune váš ukazatel téhož druhu: nejprve auto, pak vlak a&#xa0;pak loď†. Posuny navíc přijdou na řadu nakonec.</translation>
    </message>
    <message>
        <source>A delivery</source>
        <translation>Přeprava zboží</translation>
    </message>
    <message>
        <source>Each city &lt;b&gt;supplies&lt;/b&gt; the cubes on its left, and &lt;b&gt;wants&lt;/b&gt; the goods in the two spaces on its right. The houses with letters are the players&apos; &lt;b&gt;trading posts&lt;/b&gt;. An anchor marks a port.</source>
        <translation>Každé město &lt;b&gt;nabízí&lt;/b&gt; kostičky vlevo a&#xa0;&lt;b&gt;poptává&lt;/b&gt; zboží na dvou polích vpravo. Domečky s&#xa0;písmeny jsou &lt;b&gt;obchodní stanice&lt;/b&gt; hráčů. Kotva označuje přístav.</translation>
    </message>
    <message>
        <source>As soon as both its demands are met, a city is &lt;b&gt;upgraded&lt;/b&gt;. At level 2 it is fully stocked anew, and the cubes that it still held are lost‡. At level 3 it has no supply and no demand‡. Posts stay for good.</source>
        <translation>Jakmile jsou obě jeho poptávky splněny, město &lt;b&gt;povýší&lt;/b&gt;. Na úrovni 2&#xa0;dostane plnou zásobu nového zboží a&#xa0;zbylé kostičky se odstraní‡. Na úrovni 3&#xa0;už nic nenabízí ani nepoptává‡. Stanice zůstávají natrvalo.</translation>
    </message>
    <message>
        <source>Routes and payment</source>
        <translation>Cesty a&#xa0;placení</translation>
    </message>
    <message>
        <source>&lt;b&gt;Draw&lt;/b&gt; one transport card of each kind.</source>
        <translation>&lt;b&gt;Doberte si&lt;/b&gt; po jedné kartě přepravy od každého druhu.</translation>
    </message>
    <message>
        <source>If no city with a post of yours holds a cube, cards will not help you: restock.</source>
        <translation>Pokud v&#xa0;žádném městě s&#xa0;vaší stanicí není žádná kostička, karty vám nepomohou: doplňte zboží.</translation>
    </message>
    <message>
        <source>&lt;b&gt;First:&lt;/b&gt; furthest on the road track</source>
        <translation>&lt;b&gt;První:&lt;/b&gt; kdo je nejdál na silniční stupnici</translation>
    </message>
    <message>
        <source>&lt;b&gt;Second:&lt;/b&gt; of the rest, furthest on the rail track</source>
        <translation>&lt;b&gt;Druhý:&lt;/b&gt; kdo je z&#xa0;ostatních nejdál na železniční</translation>
    </message>
    <message>
        <source>&lt;b&gt;Third:&lt;/b&gt; of the rest, furthest on the sea track</source>
        <translation>&lt;b&gt;Třetí:&lt;/b&gt; kdo je z&#xa0;ostatních nejdál na námořní</translation>
    </message>
    <message>
        <source>The &lt;b&gt;order track&lt;/b&gt; shows the places and their cards as they would be if the round ended now.</source>
        <translation>&lt;b&gt;Stupnice pořadí hráčů&lt;/b&gt; ukazuje, kdo by měl které místo a&#xa0;kterou kartu, kdyby kolo skončilo teď.</translation>
    </message>
    <message>
        <source>&lt;b&gt;Tracks:&lt;/b&gt; the numbers on all the spaces that you entered.</source>
        <translation>&lt;b&gt;Stupnice:&lt;/b&gt; čísla na všech polích, na která jste vstoupili.</translation>
    </message>
    <message>
        <source>&lt;b&gt;Level 3 cities:&lt;/b&gt; each of your posts in one.</source>
        <translation>&lt;b&gt;Města úrovně 3:&lt;/b&gt; každá vaše stanice v&#xa0;nich.</translation>
    </message>
    <message>
        <source>&lt;b&gt;City cards:&lt;/b&gt; each of your posts in the card&apos;s city, and each blank card.</source>
        <translation>&lt;b&gt;Karty měst:&lt;/b&gt; každá vaše stanice ve městě, jehož kartu máte, a&#xa0;každá prázdná karta.</translation>
    </message>
    <message>
        <source>&lt;b&gt;Missions:&lt;/b&gt; as each one&apos;s table says.</source>
        <translation>&lt;b&gt;Úkoly:&lt;/b&gt; každý podle své tabulky.</translation>
    </message>
    <message>
        <source>Each map says how many points a post or a blank card is worth†:</source>
        <translation>Kolik bodů vynese stanice nebo prázdná karta, určuje mapa†:</translation>
    </message>
    <message>
        <source>A mission counts one of these things†:</source>
        <translation>Každý úkol počítá jednu z&#xa0;těchto věcí†:</translation>
    </message>
    <message>
        <source>Its table turns the count into points. The last entry also serves for any higher count.</source>
        <translation>Tabulka úkolu převede počet na body. Poslední údaj platí i&#xa0;pro každý vyšší počet.</translation>
    </message>
    <message>
        <source>Every space that you enter pays at once, even if you move straight on:</source>
        <translation>Každé pole, na které vstoupíte, vás ihned odmění, i&#xa0;když jedete dál:</translation>
    </message>
    <message>
        <source>Tracks and lanes</source>
        <translation>Stupnice a&#xa0;trasy</translation>
    </message>
    <message>
        <source>A delivery earns up to three &lt;b&gt;bonus steps&lt;/b&gt;, counted before anything moves†:</source>
        <translation>Přeprava vynese až tři &lt;b&gt;posuny navíc&lt;/b&gt;. Počítají se dřív, než se cokoli pohne†:</translation>
    </message>
    <message>
        <source>On a turn you make &lt;b&gt;one delivery&lt;/b&gt;, and three things follow from it:</source>
        <translation>Ve svém tahu provedete &lt;b&gt;jednu přepravu zboží&lt;/b&gt;, z&#xa0;níž plynou tři věci:</translation>
    </message>
    <message>
        <source>You get a &lt;b&gt;trading post&lt;/b&gt;, from which to send more goods.</source>
        <translation>Získáte &lt;b&gt;obchodní stanici&lt;/b&gt;, z&#xa0;níž můžete posílat další zboží.</translation>
    </message>
    <message>
        <source>Cities &lt;b&gt;grow&lt;/b&gt;, and posts in the greatest of them score.</source>
        <translation>Města &lt;b&gt;rostou&lt;/b&gt; a&#xa0;stanice v&#xa0;těch největších přinášejí body.</translation>
    </message>
    <message>
        <source>Your markers advance on &lt;b&gt;tracks&lt;/b&gt; that give cards and points.</source>
        <translation>Vaše ukazatele postupují po &lt;b&gt;stupnicích&lt;/b&gt;, které dávají karty a&#xa0;body.</translation>
    </message>
    <message>
        <source>Your &lt;b&gt;board&lt;/b&gt; has your cards, your score, and a column of posts for each round. One post leaves it on every turn.</source>
        <translation>Na &lt;b&gt;hráčské desce&lt;/b&gt; máte své karty, body a&#xa0;pro každé kolo sloupec stanic. V&#xa0;každém tahu z&#xa0;ní jedna stanice ubude.</translation>
    </message>
    <message>
        <source>The violet badge shows what missions add to the score. For an opponent it is an estimate.</source>
        <translation>Fialový štítek ukazuje, kolik bodů přidají úkoly. U&#xa0;soupeře jde o&#xa0;odhad.</translation>
    </message>
    <message>
        <source>&lt;b&gt;Level 1.&lt;/b&gt; Every city begins here.</source>
        <translation>&lt;b&gt;Úroveň 1.&lt;/b&gt; Tady začíná každé město.</translation>
    </message>
    <message>
        <source>&lt;b&gt;Level 2.&lt;/b&gt; A new supply, fully stocked, and two new demands.</source>
        <translation>&lt;b&gt;Úroveň 2.&lt;/b&gt; Nová, plná nabídka a&#xa0;dvě nové poptávky.</translation>
    </message>
    <message>
        <source>&lt;b&gt;Level 3.&lt;/b&gt; No supply and no demand, but posts here score.</source>
        <translation>&lt;b&gt;Úroveň 3.&lt;/b&gt; Bez nabídky i&#xa0;poptávky, ale zdejší stanice bodují.</translation>
    </message>
    <message>
        <source>An arrow marks a city that the next delivery upgrades.</source>
        <translation>Šipka označuje město, které příští přeprava povýší.</translation>
    </message>
    <message>
        <source>Rays light both ends of a &lt;b&gt;flawless upgrade&lt;/b&gt; that you can make now.</source>
        <translation>Paprsky září na obou koncích &lt;b&gt;bezchybného povýšení&lt;/b&gt;, které teď můžete provést.</translation>
    </message>
    <message>
        <source>Each delivery leaves a line in its player&apos;s colour. The lines are only a record of the game.</source>
        <translation>Každá přeprava zanechá čáru v&#xa0;barvě hráče. Čáry jsou jen záznamem hry.</translation>
    </message>
    <message>
        <source>Supplies, demands and the three tracks are dealt anew for each game†. Four city cards are turned up as the &lt;b&gt;display&lt;/b&gt;. You get another city card, a post in that city, and one transport card of each kind.</source>
        <translation>Nabídky, poptávky i&#xa0;tři stupnice se pro každou hru losují znovu†. Čtyři odkryté karty měst tvoří &lt;b&gt;nabídku měst&lt;/b&gt;. Dostanete další kartu města, stanici v&#xa0;tomto městě a&#xa0;po jedné kartě přepravy od každého druhu.</translation>
    </message>
    <message>
        <source>a city card</source>
        <translation>karta města</translation>
    </message>
    <message>
        <source>three transport cards</source>
        <translation>tři karty přepravy</translation>
    </message>
    <message>
        <source>a mission</source>
        <translation>úkol</translation>
    </message>
    <message>
        <source>These first two posts meet no demand†.</source>
        <translation>Tyto první dvě stanice žádnou poptávku neplní†.</translation>
    </message>
    <message>
        <source>&lt;b&gt;1. Choose.&lt;/b&gt; The origin needs a post of yours and a cube to send. The destination must still want that good. You may have posts there already†.</source>
        <translation>&lt;b&gt;1. Vyberte.&lt;/b&gt; Ve výchozím městě musí být vaše stanice a&#xa0;kostička zboží. Cílové město musí toto zboží ještě poptávat. Stanice už v&#xa0;něm mít smíte†.</translation>
    </message>
    <message>
        <source>&lt;b&gt;3. Deliver.&lt;/b&gt; The cube is used up, the demand is met, and you put a new post in the destination. This may upgrade it.</source>
        <translation>&lt;b&gt;3. Přepravte.&lt;/b&gt; Kostička se spotřebuje, poptávka je splněna a&#xa0;vy v&#xa0;cílovém městě postavíte novou stanici. Město tím může povýšit.</translation>
    </message>
    <message>
        <source>&lt;b&gt;Road:&lt;/b&gt; one link</source>
        <translation>&lt;b&gt;Silniční:&lt;/b&gt; jedna cesta</translation>
    </message>
    <message>
        <source>&lt;b&gt;Sea:&lt;/b&gt; from any port to any other</source>
        <translation>&lt;b&gt;Námořní:&lt;/b&gt; z&#xa0;přístavu do kteréhokoli jiného</translation>
    </message>
    <message>
        <source>You have a lorry, a train and a ship, each on its own &lt;b&gt;development track&lt;/b&gt;. At every crossing you choose the upper or the lower &lt;b&gt;lane&lt;/b&gt;, and keep to it as far as the next crossing.</source>
        <translation>Máte auto, vlak a&#xa0;loď, každé na vlastní &lt;b&gt;stupnici rozvoje&lt;/b&gt;. Na každém křížení zvolíte horní nebo spodní &lt;b&gt;trasu&lt;/b&gt; a&#xa0;držíte se jí až k&#xa0;dalšímu křížení.</translation>
    </message>
    <message>
        <source>Each map says how many steps a paid card moves its marker†:</source>
        <translation>O&#xa0;kolik polí posune zaplacená karta svůj ukazatel, určuje mapa†:</translation>
    </message>
    <message>
        <source>That many points</source>
        <translation>Uvedený počet bodů</translation>
    </message>
    <message>
        <source>That transport card</source>
        <translation>Tuto kartu přepravy</translation>
    </message>
    <message>
        <source>A city card of your choice from the display†</source>
        <translation>Kartu z&#xa0;nabídky měst podle vaší volby†</translation>
    </message>
    <message>
        <source>Draw two missions, keep one</source>
        <translation>Ze dvou úkolů si jeden necháte</translation>
    </message>
    <message>
        <source>Transport cards never run out†. The display is refilled at once†. Under the deck lie blank cards, which never run out†. If one mission is left you get it, and if none is, you get nothing†. A marker at the end of its track stays there, and its steps are lost†.</source>
        <translation>Karty přepravy nikdy nedojdou†. Nabídka měst se ihned doplňuje†. Vespod balíčku leží prázdné karty a&#xa0;ani ty nedojdou†. Zbývá-li jediný úkol, dostanete ten, a&#xa0;nezbývá-li žádný, nedostanete nic†. Ukazatel na konci stupnice už zůstává stát a&#xa0;jeho posuny propadají†.</translation>
    </message>
    <message>
        <source>The &lt;b&gt;origin&apos;s&lt;/b&gt; card is in the display, or is yours.</source>
        <translation>Karta &lt;b&gt;výchozího&lt;/b&gt; města je v&#xa0;nabídce měst, nebo je vaše.</translation>
    </message>
    <message>
        <source>The &lt;b&gt;destination&apos;s&lt;/b&gt; card is in the display, or is yours.</source>
        <translation>Karta &lt;b&gt;cílového&lt;/b&gt; města je v&#xa0;nabídce měst, nebo je vaše.</translation>
    </message>
    <message>
        <source>Take them one at a time, each with a marker of your choice† that has not reached the end of its track. Cards in the display serve everyone; a city card that you have taken serves only you.</source>
        <translation>Provádíte je po jednom, každý ukazatelem podle své volby†, který ještě není na konci stupnice. Karty v&#xa0;nabídce měst slouží všem; karta města, kterou jste si vzali, slouží jen vám.</translation>
    </message>
    <message>
        <source>Bonus steps</source>
        <translation>Posuny navíc</translation>
    </message>
    <message>
        <source>If no delivery is possible, you give up this turn&apos;s post, your markers stay where they are, and you do one of two things:</source>
        <translation>Nelze-li nic přepravit, přijdete o&#xa0;stanici pro tento tah, vaše ukazatele zůstanou stát a&#xa0;vy zvolíte jednu ze dvou možností:</translation>
    </message>
    <message>
        <source>A lost turn</source>
        <translation>Přeskočený tah</translation>
    </message>
    <message>
        <source>After the first and second rounds, the tracks set a new turn order, and each place gives a card:</source>
        <translation>Po prvním a&#xa0;druhém kole určí stupnice nové pořadí hráčů a&#xa0;každé místo dává kartu:</translation>
    </message>
    <message>
        <source>The fourth and fifth players take a card of their choice. Those two places, and all ties, favour whoever played later in the round just ended†.</source>
        <translation>Čtvrtý a&#xa0;pátý hráč si vezmou kartu podle své volby. Na těchto dvou místech a&#xa0;při každé shodě má přednost ten, kdo v&#xa0;právě skončeném kole hrál později†.</translation>
    </message>
    <message>
        <source>Upkeep</source>
        <translation>Fáze údržby</translation>
    </message>
    <message>
        <source>After the third round, points come from four sources. How each is counted is our own†:</source>
        <translation>Po třetím kole se sčítají vítězné body ze čtyř zdrojů. Jak se který počítá, jsme určili sami†:</translation>
    </message>
    <message>
        <source>A tie goes to whoever holds the most transport cards†, and is otherwise shared†.</source>
        <translation>Při shodě vyhrává ten, kdo má v&#xa0;ruce nejvíc karet přepravy†; jinak se hráči o&#xa0;vítězství dělí†.</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Bodování</translation>
    </message>
    <message>
        <source>This advice is measured. The computer played against a copy of itself that had &lt;b&gt;one bad habit&lt;/b&gt;, and the bars show how many points that cost it on average. Those were games for two on Europe and Dyorle, where about 65 points are usual.</source>
        <translation>Tyto rady jsou změřené. Počítač hrál proti své kopii, která měla &lt;b&gt;jeden zlozvyk&lt;/b&gt;, a&#xa0;pruhy ukazují, kolik bodů ji to v&#xa0;průměru stálo. Šlo o&#xa0;hry dvou hráčů na mapách Evropa a&#xa0;Dyorle, kde je obvyklých asi 65&#xa0;bodů.</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Strategie</translation>
    </message>
    <message>
        <source>The &lt;b&gt;standard&lt;/b&gt; rules follow Board Game Arena&apos;s help page where it is finer than the Czech summary. In &lt;b&gt;New game&lt;/b&gt; you can choose any of these table rules instead:</source>
        <translation>&lt;b&gt;Standardní&lt;/b&gt; pravidla se řídí nápovědou na Board Game Arena tam, kde je podrobnější než české shrnutí. V&#xa0;okně &lt;b&gt;Nová hra&lt;/b&gt; si můžete zapnout kterákoli z&#xa0;těchto volitelných pravidel:</translation>
    </message>
    <message>
        <source>The first four together are &lt;b&gt;By the summary&lt;/b&gt;, which follows it to the letter. A game with a table rule is not rated. During a game, this book gives the rules that are in force.</source>
        <translation>První čtyři dohromady tvoří volbu &lt;b&gt;Podle českých pravidel&lt;/b&gt;, která se jejich shrnutí drží do písmene. Hra s&#xa0;volitelným pravidlem se nehodnotí. Během hry zde najdete pravidla tak, jak v&#xa0;ní právě platí.</translation>
    </message>
    <message>
        <source>Table rules</source>
        <translation>Volitelná pravidla</translation>
    </message>
    <message>
        <source>&lt;b&gt;By sea&lt;/b&gt;, a cube goes by land to a port, sails for one sea card, and goes on by land. The whole may be no longer than the way by land. The voyage counts as one link, from and to the nearest ports†. Each stretch of land is paid with cards of its own†.</source>
        <translation>&lt;b&gt;Po moři&lt;/b&gt; jede zboží po souši do přístavu, za jednu námořní kartu pluje a&#xa0;pak pokračuje po souši. Celkem to nesmí být dál než jen po souši. Plavba se počítá jako jedna cesta a&#xa0;vede mezi nejbližšími přístavy†. Každá pozemní část se platí vlastními kartami†.</translation>
    </message>
    <message>
        <source>A &lt;b&gt;flawless upgrade&lt;/b&gt;: you take the origin&apos;s last cube, and it meets the destination&apos;s last demand.</source>
        <translation>&lt;b&gt;Bezchybné povýšení&lt;/b&gt;: odvezete poslední kostičku výchozího města a&#xa0;splníte jí poslední poptávku cílového.</translation>
    </message>
    <message>
        <source>&lt;b&gt;Restock&lt;/b&gt; a level 1 or 2 city that has a post of yours and lacks a cube†.</source>
        <translation>&lt;b&gt;Doplňte zboží&lt;/b&gt; ve městě úrovně 1&#xa0;nebo 2, kde máte stanici a&#xa0;kde nějaká kostička chybí†.</translation>
    </message>
    <message>
        <source>Choose the map in &lt;b&gt;New game&lt;/b&gt;. The rules are the same on all, but each has its own cities, tiles, tracks, missions and points†.</source>
        <translation>Mapu zvolíte v&#xa0;okně &lt;b&gt;Nová hra&lt;/b&gt;. Pravidla jsou na všech stejná, ale každá má vlastní města, destičky, stupnice, úkoly a&#xa0;body†.</translation>
    </message>
    <message>
        <source>&lt;b&gt;Europe&lt;/b&gt; is the map to learn on: every city can be reached by land, and the sea is a short cut.</source>
        <translation>&lt;b&gt;Evropa&lt;/b&gt; je mapa na začátek: do každého města se dostanete po souši a&#xa0;moře slouží jako zkratka.</translation>
    </message>
    <message>
        <source>&lt;b&gt;Dyorle&lt;/b&gt; is an archipelago. Only one bridge joins two of its islands, and every other crossing takes a sea card. Keep one in hand, and look for posts in ports.</source>
        <translation>&lt;b&gt;Dyorle&lt;/b&gt; je souostroví. Jediný most spojuje dva z&#xa0;jeho ostrovů a&#xa0;každá jiná přeprava přes vodu stojí námořní kartu. Jednu si nechávejte v&#xa0;ruce a&#xa0;usilujte o&#xa0;stanice v&#xa0;přístavech.</translation>
    </message>
    <message>
        <source>&lt;b&gt;Maps&lt;/b&gt; on the start screen opens the editor, where you can draw a map of your own or enter the board from your box. To play a friend&apos;s map, drop its file on the window.</source>
        <translation>Tlačítko &lt;b&gt;Mapy&lt;/b&gt; na úvodní obrazovce otevře editor, kde nakreslíte vlastní mapu nebo zadáte herní plán ze své krabice. Chcete-li hrát na mapě od přátel, přetáhněte její soubor do okna.</translation>
    </message>
    <message>
        <source>The maps</source>
        <translation>Mapy</translation>
    </message>
    <message>
        <source>&lt;b&gt;Progress&lt;/b&gt; keeps your games and your rating, and suggests your next opponent. You choose whether a new game is rated or casual. Resigning a rated one, or taking help in it, counts as last place. An undo is help, unless it comes before a hidden card shows and before the next player acts.</source>
        <translation>&lt;b&gt;Statistiky&lt;/b&gt; uchovávají vaše hry a&#xa0;rating a&#xa0;navrhnou vám dalšího soupeře. U&#xa0;nové hry volíte, zda bude hodnocená, nebo přátelská. Když hodnocenou hru vzdáte nebo v&#xa0;ní využijete pomoc, počítá se jako poslední místo. Za pomoc se počítá i&#xa0;vrácení tahu, ledaže ho vrátíte dřív, než se odkryje skrytá karta a&#xa0;než zahraje další hráč.</translation>
    </message>
    <message>
        <source>The coach</source>
        <translation>Trenér</translation>
    </message>
    <message>
        <source>Whatever you may choose is lit: click it. Click anything else to learn why not, or rest the pointer on it for an explanation. The game is saved after every action.</source>
        <translation>Vše, co smíte zvolit, je zvýrazněné: stačí kliknout. Kliknete-li jinam, dozvíte se, proč to nejde, a&#xa0;po najetí myší se ukáže vysvětlení. Hra se ukládá po každé volbě.</translation>
    </message>
    <message>
        <source>Mouse and keys</source>
        <translation>Myš a&#xa0;klávesy</translation>
    </message>
    <message>
        <source>&lt;b&gt;Coach&lt;/b&gt; gives you a nudge first, then the best move with its reason, and then the other moves. &lt;b&gt;Show me&lt;/b&gt; plays the reason on the board. While the coach is open, it says what it thinks of any delivery that you select. As the tutor, in the settings, it stops you before a blunder, at most once a round.</source>
        <translation>&lt;b&gt;Trenér&lt;/b&gt; vám nejdřív napoví, pak řekne nejlepší tah i&#xa0;s&#xa0;důvodem a&#xa0;nakonec ostatní tahy. Tlačítko &lt;b&gt;Ukázat&lt;/b&gt; důvod předvede na herním plánu. Dokud je trenér otevřený, řekne vám, co si myslí o&#xa0;každé přepravě, kterou vyberete. Jako učitel, kterého zapnete v&#xa0;nastavení, vás zastaví před hrubou chybou, nejvýše jednou za kolo.</translation>
    </message>
    <message>
        <source>&lt;b&gt;Review the game&lt;/b&gt; grades every turn by what its player could see then, so bad luck is never a mistake. It takes you through three key moments at most, and ends with one thing to practise.</source>
        <translation>&lt;b&gt;Rozbor hry&lt;/b&gt; ohodnotí každý tah podle toho, co hráč v&#xa0;tu chvíli viděl, takže smůla nikdy není chybou. Provede vás nejvýše třemi klíčovými chvílemi a&#xa0;nakonec poradí, co si procvičit.</translation>
    </message>
    <message>
        <source>You can also deliver by dragging a cube to its destination. A tag under a city shows what an opponent has just paid, and a red stop sign marks what they took that you could have used.</source>
        <translation>Přepravovat můžete i&#xa0;přetažením kostičky do cíle. Štítek pod městem ukazuje, čím soupeř právě zaplatil, a&#xa0;červená zákazová značka to, co vám vzal.</translation>
    </message>
    <message>
        <source>Unmarked rules follow a Czech summary of the board game&apos;s rules. Rules marked ‡ follow Board Game Arena&apos;s help page. Rules marked † are this adaptation&apos;s own, where both leave the matter open.</source>
        <translation>Neoznačená pravidla se řídí českým shrnutím pravidel deskové hry. Pravidla označená ‡ se řídí nápovědou na Board Game Arena. Pravidla označená † jsme doplnili sami tam, kde oba zdroje mlčí.</translation>
    </message>
    <message>
        <source>The maps, city tiles, tracks, missions and point values are also our own†, so the boxed game will differ from what you see here.</source>
        <translation>Naše vlastní† jsou i&#xa0;mapy, destičky měst, stupnice, úkoly a&#xa0;bodové hodnoty, takže se krabicová hra od této liší.</translation>
    </message>
    <message>
        <source>Whose rules?</source>
        <translation>Čí jsou pravidla?</translation>
    </message>
</context>
<context>
    <name>RulesBox</name>
    <message>
        <source>Your own choice…</source>
        <translation>Vlastní výběr…</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Pravidla</translation>
    </message>
    <message>
        <source>The rules to play by</source>
        <translation>Pravidla, podle kterých se bude hrát</translation>
    </message>
</context>
<context>
    <name>SeatRow</name>
    <message>
        <source>The colour of this player&apos;s posts and markers</source>
        <translation>Barva stanic a&#xa0;ukazatelů tohoto hráče</translation>
    </message>
    <message>
        <source>This player&apos;s name. A person&apos;s games count for the profile of that name</source>
        <translation>Jméno tohoto hráče. Hry člověka se počítají profilu téhož jména</translation>
    </message>
    <message>
        <source>Rival as player {number}</source>
        <translation>Rival na místě hráče {number}</translation>
    </message>
    <message>
        <source>Name of player {number}</source>
        <translation>Jméno hráče {number}</translation>
    </message>
    <message>
        <source>Colour of player {number}</source>
        <translation>Barva hráče {number}</translation>
    </message>
    <message>
        <source>Who plays as player {number}</source>
        <translation>Kdo hraje jako hráč {number}</translation>
    </message>
</context>
<context>
    <name>SetUp</name>
    <message>
        <source>Correct the set-up</source>
        <translation>Oprava přípravy hry</translation>
    </message>
    <message>
        <source>Use this set-up</source>
        <translation>Použít</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Zrušit</translation>
    </message>
    <message>
        <source>At a real table</source>
        <translation>U&#xa0;skutečného stolu</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Začít hru</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Take back the last entry (Ctrl+Z)</source>
        <translation>Vrátit poslední zadání (Ctrl+Z)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zpět</translation>
    </message>
    <message>
        <source>The program deals all that is not entered yet, and shows how to lay it out</source>
        <translation>Program rozdá vše, co ještě není zadáno, a&#xa0;ukáže, jak to rozložit</translation>
    </message>
    <message>
        <source>Deal for me</source>
        <translation>Rozdat</translation>
    </message>
    <message>
        <source>Entered: {count} of {total}</source>
        <translation>Zadáno: {count}/{total}</translation>
    </message>
    <message>
        <source>Type a city, and press Space</source>
        <translation>Napište město a&#xa0;stiskněte mezerník</translation>
    </message>
    <message>
        <source>Used up</source>
        <translation>Už použito</translation>
    </message>
    <message>
        <source>Every tile lies level 1 up, with its cubes. Each player has a post in the city of their card. Shuffle the other city cards. To correct anything, click it.</source>
        <translation>Destičky leží úrovní 1&#xa0;nahoru i&#xa0;s&#xa0;kostičkami. Každý hráč má stanici ve městě své karty. Ostatní karty měst zamíchejte. Cokoli opravíte kliknutím.</translation>
    </message>
    <message>
        <source>The table should look like this</source>
        <translation>Takto má stůl vypadat</translation>
    </message>
    <message>
        <source>Several cities begin like that. Type more of the name.</source>
        <translation>Takto začíná více měst. Napište další písmena.</translation>
    </message>
    <message>
        <source>No card that is left has such a name.</source>
        <translation>Žádná ze zbývajících karet se tak nejmenuje.</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>Stupnice</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>Nabídka</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Hráči</translation>
    </message>
    <message>
        <source>Display, card {number}</source>
        <translation>Nabídka měst, {number}. karta</translation>
    </message>
    <message>
        <source>{front}; on the back {back}</source>
        <translation>{front}; na rubu {back}</translation>
    </message>
    <message>
        <source>not entered yet</source>
        <translation>zatím nezadáno</translation>
    </message>
    <message>
        <source>Its upper lane begins: {spaces}</source>
        <translation>Horní trasa začíná: {spaces}</translation>
    </message>
    <message>
        <source>If the right one is entered elsewhere, the two change places.</source>
        <translation>Je-li ta správná zadána jinde, obě se prohodí.</translation>
    </message>
    <message>
        <source>{name}: what is on the back?</source>
        <translation>{name}: co je na rubu?</translation>
    </message>
    <message>
        <source>Several tiles have this front. Turn it over.</source>
        <translation>Několik destiček má stejný líc. Otočte tu, která tam leží.</translation>
    </message>
    <message>
        <source>{name}: swap with which city?</source>
        <translation>{name}: s&#xa0;kterým městem prohodit?</translation>
    </message>
    <message>
        <source>Every such tile is entered already. Pick the city that does not have it.</source>
        <translation>Všechny takové destičky už jsou zadány. Vyberte město, které ji ve skutečnosti nemá.</translation>
    </message>
    <message>
        <source>{name}: which tile lies there?</source>
        <translation>{name}: která destička tam leží?</translation>
    </message>
    <message>
        <source>Click it or press its letter. To correct a city, click it on the map.</source>
        <translation>Klikněte na ni, nebo stiskněte její písmeno. Město opravíte kliknutím na mapě.</translation>
    </message>
    <message>
        <source>{name}: which one is it?</source>
        <translation>{name}: která to je?</translation>
    </message>
    <message>
        <source>Pick it by its first spaces.</source>
        <translation>Poznáte ji podle prvních polí.</translation>
    </message>
    <message>
        <source>{name}: which city?</source>
        <translation>{name}: které město?</translation>
    </message>
    <message>
        <source>{name}: which city card?</source>
        <translation>{name}: kterou kartu města má?</translation>
    </message>
    <message>
        <source>Click it here or on the map, or type its first letters.</source>
        <translation>Klikněte zde či na mapě, nebo napište první písmena.</translation>
    </message>
    <message>
        <source>{good} × {cubes}, wants {first} and {second}</source>
        <translation>{good} × {cubes}, poptávka: {first} a&#xa0;{second}</translation>
    </message>
</context>
<context>
    <name>SetUpMap</name>
    <message>
        <source>Map: {city}</source>
        <translation>Mapa: {city}</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Slow</source>
        <translation>Pomalé</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Běžné</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rychlé</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Vypnuté</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Nastavení</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Podle systému</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}&#xa0;%</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Jazyk</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animace</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Velikost písma</translation>
    </message>
    <message>
        <source>The language of the game</source>
        <translation>Jazyk hry</translation>
    </message>
    <message>
        <source>Text grows as far as the window has room for it</source>
        <translation>Písmo se zvětší, nakolik to okno dovolí</translation>
    </message>
    <message>
        <source>How fast vehicles, markers and cards move</source>
        <translation>Jak rychle se pohybují vozidla, ukazatele a&#xa0;karty</translation>
    </message>
    <message>
        <source>At any speed, a click skips the animation that is playing.</source>
        <translation>Při každé rychlosti lze probíhající animaci přeskočit kliknutím.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Zvuk</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Hlasitost</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Vypnout</translation>
    </message>
    <message>
        <source>Deliveries leave lines on the map</source>
        <translation>Přepravy zanechávají na mapě čáry</translation>
    </message>
    <message>
        <source>Rivals make remarks</source>
        <translation>Soupeři komentují hru</translation>
    </message>
    <message>
        <source>Tutor: let the coach stop me before a blunder</source>
        <translation>Učitel: trenér mě zastaví před hrubou chybou</translation>
    </message>
    <message>
        <source>It helps when you play a casual game alone against the computer.</source>
        <translation>Pomáhá v&#xa0;přátelské hře, když hrajete sami proti počítači.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zavřít</translation>
    </message>
</context>
<context>
    <name>ShowMe</name>
    <message>
        <source>The other move</source>
        <translation>Druhá možnost</translation>
    </message>
    <message>
        <source>Show it again</source>
        <translation>Ukázat znovu</translation>
    </message>
    <message>
        <source>Try from here</source>
        <translation>Zkusit odtud</translation>
    </message>
</context>
<context>
    <name>SourceDialog</name>
    <message>
        <source>Draw a map of your own, or enter the board from your box.</source>
        <translation>Nakreslete si vlastní mapu, nebo zadejte herní plán ze své krabice.</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>Mapy</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Smazat…</translation>
    </message>
    <message>
        <source>comes with the game</source>
        <translation>součást hry</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>nedokončená</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Zrušit</translation>
    </message>
    <message>
        <source>Start from nothing</source>
        <translation>Prázdná mapa</translation>
    </message>
    <message>
        <source>Edit a copy</source>
        <translation>Upravit kopii</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Upravit</translation>
    </message>
    <message>
        <source>changes not saved</source>
        <translation>neuložené změny</translation>
    </message>
    <message>
        <source>{map} will be gone for good. The games played on it are kept.</source>
        <translation>Mapa „{map}“ se nenávratně smaže. Hry, které jste na ní hráli, zůstanou.</translation>
    </message>
    <message>
        <source>The unsaved changes to {map} will be gone for good.</source>
        <translation>Neuložené změny v&#xa0;mapě „{map}“ se nenávratně smažou.</translation>
    </message>
    <message>
        <source>Delete this map?</source>
        <translation>Smazat tuto mapu?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Smazat</translation>
    </message>
    <message>
        <source>The map can&apos;t be deleted</source>
        <translation>Mapu nelze smazat</translation>
    </message>
    <message>
        <source>It is still there.</source>
        <translation>Mapa zůstala na místě.</translation>
    </message>
    <message>
        <source>{name} (copy)</source>
        <translation>{name} (kopie)</translation>
    </message>
    <message numerus="yes">
        <source>%n city(ies)</source>
        <translation>
            <numerusform>%n&#xa0;město</numerusform>
            <numerusform>%n&#xa0;města</numerusform>
            <numerusform>%n&#xa0;měst</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StakeChoice</name>
    <message>
        <source>Casual</source>
        <translation>Přátelská</translation>
    </message>
    <message>
        <source>Rated</source>
        <translation>Hodnocená</translation>
    </message>
    <message>
        <source>At a real table</source>
        <translation>U&#xa0;skutečného stolu</translation>
    </message>
</context>
<context>
    <name>StarStrip</name>
    <message>
        <source>lost by taking help</source>
        <translation>s&#xa0;pomocí neplatí</translation>
    </message>
</context>
<context>
    <name>StartScreen</name>
    <message>
        <source>Transport Empire</source>
        <translation>Dopravní impérium</translation>
    </message>
    <message>
        <source>Road, rail and sea in the age of steam</source>
        <translation>Silnice, koleje a&#xa0;moře ve věku páry</translation>
    </message>
    <message>
        <source>Recent games</source>
        <translation>Nedávné hry</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Další…</translation>
    </message>
    <message>
        <source>List earlier games too</source>
        <translation>Zobrazit i&#xa0;starší hry</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Pokračovat</translation>
    </message>
    <message>
        <source>Go on with your last unfinished game</source>
        <translation>Pokračovat v&#xa0;poslední rozehrané hře</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nová hra</translation>
    </message>
    <message>
        <source>Play against the computer, or with friends here or elsewhere</source>
        <translation>Hrajte proti počítači, nebo s&#xa0;přáteli tady i&#xa0;na dálku</translation>
    </message>
    <message>
        <source>Join a friend&apos;s game with an invitation</source>
        <translation>Připojit se s&#xa0;pozvánkou ke hře přátel</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Připojit se</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>Výzvy</translation>
    </message>
    <message>
        <source>The campaign, puzzles and the daily deal</source>
        <translation>Kampaň, úlohy a&#xa0;rozdání dne</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>Naučit se hrát</translation>
    </message>
    <message>
        <source>A guided game of about ten minutes, five short lessons, and the rulebook</source>
        <translation>Hra s&#xa0;průvodcem asi na deset minut, pět krátkých lekcí a&#xa0;pravidla</translation>
    </message>
    <message>
        <source>Your profile, rating and past games</source>
        <translation>Váš profil, rating a&#xa0;odehrané hry</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Statistiky</translation>
    </message>
</context>
<context>
    <name>Strategy</name>
    <message>
        <source>A card does nothing in your hand. Paid, it is a &lt;b&gt;step&lt;/b&gt;, and steps bring new cards and lead to the rich ends of the tracks. Make long journeys, and pay with the kinds whose markers have something good ahead.</source>
        <translation>Karta v&#xa0;ruce nic nedělá. Když ji zaplatíte, je z&#xa0;ní &lt;b&gt;posun&lt;/b&gt;, a&#xa0;posuny přinášejí nové karty a&#xa0;vedou k&#xa0;bohatým koncům stupnic. Vozte zboží daleko a&#xa0;plaťte kartami, jejichž ukazatel má před sebou něco dobrého.</translation>
    </message>
    <message>
        <source>Always the delivery that takes fewest cards</source>
        <translation>Vždy přeprava za nejméně karet</translation>
    </message>
    <message>
        <source>A good delivery, but always its cheapest payment</source>
        <translation>Dobrá přeprava, ale vždy nejlevnější platba</translation>
    </message>
    <message>
        <source>Spend your cards</source>
        <translation>Kartami nešetřete</translation>
    </message>
    <message>
        <source>Most crossings offer transport cards in one lane, and a city card, a mission or points in the other. You need &lt;b&gt;both&lt;/b&gt;: one keeps you moving, and the other scores. Read each lane as far as you will get in it.</source>
        <translation>Většina křížení nabízí na jedné trase karty přepravy a&#xa0;na druhé kartu města, úkol nebo body. Potřebujete &lt;b&gt;obojí&lt;/b&gt;: jedno vás drží v&#xa0;pohybu, druhé boduje. Každou trasu si prohlédněte až tam, kam na ní dojedete.</translation>
    </message>
    <message>
        <source>Always the lane with more transport cards</source>
        <translation>Vždy trasa, kde je více karet přepravy</translation>
    </message>
    <message>
        <source>Always the lane with fewer transport cards</source>
        <translation>Vždy trasa, kde je méně karet přepravy</translation>
    </message>
    <message>
        <source>Judging a lane by its first space</source>
        <translation>Volba trasy podle prvního pole</translation>
    </message>
    <message>
        <source>Mix your lanes</source>
        <translation>Trasy střídejte</translation>
    </message>
    <message>
        <source>Delivering with no regard to city cards</source>
        <translation>Přeprava bez ohledu na karty měst</translation>
    </message>
    <message>
        <source>Taking just any card from the display</source>
        <translation>Z&#xa0;nabídky měst první karta, která přijde pod ruku</translation>
    </message>
    <message>
        <source>Follow the stars</source>
        <translation>Řiďte se hvězdami</translation>
    </message>
    <message>
        <source>Deliver from and to &lt;b&gt;starred cities&lt;/b&gt;: each end is a free step, and a post in the city of your own card scores as well. Take the cards of cities where you have posts, or soon will. Watch for a last cube that can make a flawless upgrade.</source>
        <translation>Vozte zboží mezi &lt;b&gt;městy s&#xa0;hvězdou&lt;/b&gt;: každé z&#xa0;nich dává posun zdarma a&#xa0;stanice ve městě, jehož kartu máte, navíc boduje. Berte si karty měst, kde stanice máte nebo brzy mít budete. Hlídejte si poslední kostičku, s&#xa0;níž lze město bezchybně povýšit.</translation>
    </message>
    <message>
        <source>Overlooking which cube is a city&apos;s last</source>
        <translation>Přehlížení poslední kostičky ve městě</translation>
    </message>
    <message>
        <source>Keep the mission that &lt;b&gt;fits&lt;/b&gt; the posts you have and the way you are going. Let it choose between deliveries that are good anyway. Chasing it at any price costs far more than forgetting it.</source>
        <translation>Nechte si úkol, který &lt;b&gt;se hodí&lt;/b&gt; k&#xa0;vašim stanicím a&#xa0;plánům. Ať rozhoduje mezi přepravami, které jsou dobré i&#xa0;bez něj. Honit se za ním za každou cenu stojí mnohem víc než na něj zapomenout.</translation>
    </message>
    <message>
        <source>Always the delivery that does most for missions</source>
        <translation>Vždy přeprava, která nejvíc pomůže úkolům</translation>
    </message>
    <message>
        <source>Delivering with no regard to missions</source>
        <translation>Přeprava bez ohledu na úkoly</translation>
    </message>
    <message>
        <source>Keeping just any mission</source>
        <translation>První úkol, který přijde pod ruku</translation>
    </message>
    <message>
        <source>Serve missions on the way</source>
        <translation>Úkoly plňte mimochodem</translation>
    </message>
    <message>
        <source>An upgrade serves &lt;b&gt;every post&lt;/b&gt; in the city: with new goods at level 2, and with points at level 3. And if you meet a city&apos;s first demand, anyone may meet its last. See what a delivery leaves the others.</source>
        <translation>Povýšení slouží &lt;b&gt;všem stanicím&lt;/b&gt; ve městě: na úrovni 2&#xa0;novým zbožím, na úrovni 3&#xa0;body. A&#xa0;když splníte první poptávku města, tu poslední může splnit kdokoli. Dívejte se, co svou přepravou necháváte ostatním.</translation>
    </message>
    <message>
        <source>Minding only your own score</source>
        <translation>Ohled jen na vlastní skóre</translation>
    </message>
    <message>
        <source>Count what the others get</source>
        <translation>Počítejte, co dostanou ostatní</translation>
    </message>
    <message>
        <source>What a bad habit costs in a game</source>
        <translation>Kolik bodů zlozvyk stojí v&#xa0;jedné hře</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>Card spending</source>
        <translation>Využití karet</translation>
    </message>
    <message>
        <source>The same deliveries, paid with hindsight. Small numbers are turns; under a payment are its bonus steps.</source>
        <translation>Stejné přepravy, zaplacené se znalostí celé hry. Malá čísla označují tahy, pod každou platbou jsou posuny navíc.</translation>
    </message>
    <message>
        <source>As played</source>
        <translation>Ve hře</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Lépe</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zavřít</translation>
    </message>
    <message>
        <source>Turn {number}</source>
        <translation>Tah {number}</translation>
    </message>
    <message>
        <source>Round {round}, turn {turn}</source>
        <translation>{round}. kolo, {turn}. tah</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Příprava</translation>
    </message>
    <message>
        <source>{player} beats {rival} on cards in hand, {own} to {theirs}</source>
        <translation>{player} vítězí {own}&#xa0;:&#xa0;{theirs} na karty, následuje {rival}</translation>
    </message>
    <message>
        <source>{player} loses to {rival} on cards in hand, {own} to {theirs}</source>
        <translation>{player} prohrává {own}&#xa0;:&#xa0;{theirs} na karty, vítězí {rival}</translation>
    </message>
    <message>
        <source>{player} loses to {rival}, {own} to {theirs}</source>
        <translation>{player} prohrává {own}&#xa0;:&#xa0;{theirs}, vítězí {rival}</translation>
    </message>
    <message>
        <source>{player} and {rival} share the win, {own} to {theirs}</source>
        <translation>{player} a&#xa0;{rival} vítězí společně, {own}&#xa0;:&#xa0;{theirs}</translation>
    </message>
    <message>
        <source>{player} beats {rival}, {own} to {theirs}</source>
        <translation>{player} vítězí {own}&#xa0;:&#xa0;{theirs}, následuje {rival}</translation>
    </message>
    <message>
        <source>As played, proved best.</source>
        <translation>Prokazatelně to lépe nešlo.</translation>
    </message>
    <message>
        <source>No better way was found.</source>
        <translation>Lepší způsob se nenašel.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) more, proved best.</source>
        <translation>
            <numerusform>O&#xa0;%n&#xa0;bod víc, lépe to prokazatelně nejde.</numerusform>
            <numerusform>O&#xa0;%n&#xa0;body víc, lépe to prokazatelně nejde.</numerusform>
            <numerusform>O&#xa0;%n&#xa0;bodů víc, lépe to prokazatelně nejde.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) more, and a still better way may exist.</source>
        <translation>
            <numerusform>O&#xa0;%n&#xa0;bod víc, možná to jde ještě lépe.</numerusform>
            <numerusform>O&#xa0;%n&#xa0;body víc, možná to jde ještě lépe.</numerusform>
            <numerusform>O&#xa0;%n&#xa0;bodů víc, možná to jde ještě lépe.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TableRules</name>
    <message>
        <source>Shortest route</source>
        <translation>Nejkratší cesta</translation>
    </message>
    <message>
        <source>Goods may not go by land when the way by sea is shorter.</source>
        <translation>Zboží nesmí jet po souši, když je to po moři kratší.</translation>
    </message>
    <message>
        <source>Full rail</source>
        <translation>Železnice naplno</translation>
    </message>
    <message>
        <source>A rail card moves goods exactly two links, never just one.</source>
        <translation>Železniční karta přepraví zboží přesně o&#xa0;dvě cesty, nikdy jen o&#xa0;jednu.</translation>
    </message>
    <message>
        <source>Four turns</source>
        <translation>Čtyři tahy</translation>
    </message>
    <message>
        <source>Five players also take four turns a round, not three.</source>
        <translation>I&#xa0;v&#xa0;pěti hráčích má každý čtyři tahy za kolo, ne tři.</translation>
    </message>
    <message>
        <source>Free start</source>
        <translation>Volný start</translation>
    </message>
    <message>
        <source>Start in any city of the display, however many have chosen it.</source>
        <translation>Začít smíte v&#xa0;kterémkoli městě z&#xa0;nabídky, i&#xa0;když ho už zvolili jiní.</translation>
    </message>
    <message>
        <source>Open missions</source>
        <translation>Odkryté úkoly</translation>
    </message>
    <message>
        <source>Everyone sees a mission once it is kept, the computer too.</source>
        <translation>Úkol, který si hráč nechá, vidí všichni, i&#xa0;počítač.</translation>
    </message>
    <message>
        <source>The way by sea is shorter, so the goods may not go by land.</source>
        <translation>Po moři je to kratší, a&#xa0;tak zboží nesmí jet po souši.</translation>
    </message>
    <message>
        <source>A rail card must move exactly two links, so these do not fit the route: {cards}.</source>
        <translation>Železniční karta platí přesně pro dvě cesty, takže tato platba nevychází: {cards}.</translation>
    </message>
    <message>
        <source>{city}: your cards do not fit the route, since a rail card must move exactly two links.</source>
        <translation>{city}: s&#xa0;vašimi kartami platba nevychází, železniční karta platí přesně pro dvě cesty.</translation>
    </message>
    <message>
        <source>By the summary</source>
        <translation>Podle českých pravidel</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standardní</translation>
    </message>
    <message>
        <source>Goods may always go by land, and a rail card covers one or two links.</source>
        <translation>Zboží smí vždy jet po souši a&#xa0;železniční karta platí pro jednu či dvě cesty.</translation>
    </message>
    <message>
        <source>Such a game is not rated.</source>
        <translation>Taková hra se nehodnotí.</translation>
    </message>
    <message>
        <source>Goods must take the shortest way, and that is by sea.</source>
        <translation>Po moři je to kratší, a&#xa0;tak zboží musí plout.</translation>
    </message>
    <message>
        <source>A rail card carries goods along exactly two links.</source>
        <translation>Železniční karta přepraví zboží přesně o&#xa0;dvě pozemní cesty.</translation>
    </message>
    <message>
        <source>A rail card carries goods along one or two links.</source>
        <translation>Železniční karta přepraví zboží o&#xa0;jednu nebo dvě pozemní cesty.</translation>
    </message>
    <message>
        <source>{player}: keep one of these missions. Everyone will see it</source>
        <translation>{player}: nechte si jeden z&#xa0;úkolů. Uvidí ho všichni</translation>
    </message>
    <message>
        <source>{player}: keep one of these secret missions</source>
        <translation>{player}: nechte si jeden z&#xa0;těchto tajných úkolů</translation>
    </message>
    <message>
        <source>A mission that you put back stays secret. The others should look away.</source>
        <translation>Úkol, který vrátíte, zůstává tajný. Ostatní ať se nedívají.</translation>
    </message>
    <message>
        <source>You have secret missions to choose from. The others should look away.</source>
        <translation>Budete vybírat z&#xa0;tajných úkolů. Ostatní ať se nedívají.</translation>
    </message>
    <message>
        <source>The coach draws on your secret missions. The others should look away.</source>
        <translation>Trenér vychází z&#xa0;vašich tajných úkolů. Ostatní ať se nedívají.</translation>
    </message>
    <message>
        <source>Your secret missions will be shown. The others should look away.</source>
        <translation>Ukážou se vaše tajné úkoly. Ostatní ať se nedívají.</translation>
    </message>
    <message>
        <source>A game has three rounds, and in each you take four turns.</source>
        <translation>Hra má tři kola a&#xa0;v&#xa0;každém odehrajete čtyři tahy.</translation>
    </message>
    <message>
        <source>A game has three rounds. In each you take four turns, or three if there are five players‡.</source>
        <translation>Hra má tři kola. V&#xa0;každém odehrajete čtyři tahy, v&#xa0;pěti hráčích tři‡.</translation>
    </message>
    <message>
        <source>Nearly everything lies open, even the cards in each hand† and the missions that are kept. Only the missions put back and the order of the two decks are hidden.</source>
        <translation>Skoro všechno je veřejné, dokonce i&#xa0;karty v&#xa0;ruce† a&#xa0;úkoly, které si hráči nechali. Skryté jsou jen vrácené úkoly a&#xa0;pořadí obou balíčků.</translation>
    </message>
    <message>
        <source>Nearly everything lies open, even the cards in each hand†. Only other players&apos; missions† and the order of the two decks are hidden.</source>
        <translation>Skoro všechno je veřejné, dokonce i&#xa0;karty v&#xa0;ruce†. Skryté jsou jen úkoly ostatních hráčů† a&#xa0;pořadí obou balíčků.</translation>
    </message>
    <message>
        <source>Finally, from the last player to the first, each puts a second post in any city of the display.</source>
        <translation>Nakonec každý, od posledního hráče k&#xa0;prvnímu, postaví druhou stanici v&#xa0;kterémkoli městě z&#xa0;nabídky měst.</translation>
    </message>
    <message>
        <source>Finally, from the last player to the first, each puts a second post in a city of the display, choosing among those that the fewest players have picked†.</source>
        <translation>Nakonec každý, od posledního hráče k&#xa0;prvnímu, postaví druhou stanici v&#xa0;některém městě z&#xa0;nabídky měst. Vybírá z&#xa0;těch, která zatím zvolilo nejméně hráčů†.</translation>
    </message>
    <message>
        <source>&lt;b&gt;By land&lt;/b&gt;, a cube takes the shortest way. That is allowed only if the way by sea is no shorter.</source>
        <translation>&lt;b&gt;Po souši&lt;/b&gt; jede zboží přes co nejméně cest. To je dovoleno jen tehdy, když to po moři není kratší.</translation>
    </message>
    <message>
        <source>&lt;b&gt;By land&lt;/b&gt;, a cube takes the shortest way. That is always allowed, even when the sea would be shorter‡.</source>
        <translation>&lt;b&gt;Po souši&lt;/b&gt; jede zboží přes co nejméně cest. To je dovoleno vždy, i&#xa0;kdyby to po moři bylo kratší‡.</translation>
    </message>
    <message>
        <source>Your cards must cover the route exactly, so an odd link takes a road card.</source>
        <translation>Vaše karty musí vzdálenost pokrýt přesně, takže lichý počet cest se neobejde bez silniční karty.</translation>
    </message>
    <message>
        <source>Your cards must cover the route, with no card to spare‡.</source>
        <translation>Vaše karty musí pokrýt celou vzdálenost a&#xa0;žádná nesmí být navíc‡.</translation>
    </message>
    <message>
        <source>&lt;b&gt;Rail:&lt;/b&gt; exactly two links</source>
        <translation>&lt;b&gt;Železniční:&lt;/b&gt; přesně dvě cesty</translation>
    </message>
    <message>
        <source>&lt;b&gt;Rail:&lt;/b&gt; one‡ or two links</source>
        <translation>&lt;b&gt;Železniční:&lt;/b&gt; jedna‡ nebo dvě cesty</translation>
    </message>
</context>
<context>
    <name>TableRulesDialog</name>
    <message>
        <source>Table rules</source>
        <translation>Volitelná pravidla</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Zrušit</translation>
    </message>
    <message>
        <source>Use these rules</source>
        <translation>Použít tato pravidla</translation>
    </message>
</context>
<context>
    <name>TakeOverDialog</name>
    <message>
        <source>Who takes over?</source>
        <translation>Kdo hru převezme?</translation>
    </message>
    <message>
        <source>This game was played with a bot that is not part of Transport Empire. Choose who goes on.</source>
        <translation>Tuto hru hrál bot, který není součástí Dopravního impéria. Zvolte, kdo bude pokračovat.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Zrušit</translation>
    </message>
    <message>
        <source>Open the game</source>
        <translation>Otevřít hru</translation>
    </message>
</context>
<context>
    <name>Tasks</name>
    <message numerus="yes">
        <source>Take at least %n step(s) on the tracks.</source>
        <translation>
            <numerusform>Udělejte na stupnicích aspoň %n&#xa0;posun.</numerusform>
            <numerusform>Udělejte na stupnicích aspoň %n&#xa0;posuny.</numerusform>
            <numerusform>Udělejte na stupnicích aspoň %n&#xa0;posunů.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Earn %n bonus step(s).</source>
        <translation>
            <numerusform>Získejte %n&#xa0;posun navíc.</numerusform>
            <numerusform>Získejte %n&#xa0;posuny navíc.</numerusform>
            <numerusform>Získejte %n&#xa0;posunů navíc.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>End the turn with at least %n transport card(s).</source>
        <translation>
            <numerusform>Na konci tahu mějte aspoň %n&#xa0;kartu přepravy.</numerusform>
            <numerusform>Na konci tahu mějte aspoň %n&#xa0;karty přepravy.</numerusform>
            <numerusform>Na konci tahu mějte aspoň %n&#xa0;karet přepravy.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take %n city card(s).</source>
        <translation>
            <numerusform>Vezměte si %n&#xa0;kartu města.</numerusform>
            <numerusform>Vezměte si %n&#xa0;karty měst.</numerusform>
            <numerusform>Vezměte si %n&#xa0;karet měst.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n point(s) to your missions.</source>
        <translation>
            <numerusform>Přidejte svým úkolům %n&#xa0;bod.</numerusform>
            <numerusform>Přidejte svým úkolům %n&#xa0;body.</numerusform>
            <numerusform>Přidejte svým úkolům %n&#xa0;bodů.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gain %n point(s) more in this turn than you give a rival.</source>
        <translation>
            <numerusform>Získejte v&#xa0;tomto tahu o&#xa0;%n&#xa0;bod víc, než dáte soupeři.</numerusform>
            <numerusform>Získejte v&#xa0;tomto tahu o&#xa0;%n&#xa0;body víc, než dáte soupeři.</numerusform>
            <numerusform>Získejte v&#xa0;tomto tahu o&#xa0;%n&#xa0;bodů víc, než dáte soupeři.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took %n step(s), and need {least}.</source>
        <translation>
            <numerusform>Udělali jste %n&#xa0;posun, potřebujete {least}.</numerusform>
            <numerusform>Udělali jste %n&#xa0;posuny, potřebujete {least}.</numerusform>
            <numerusform>Udělali jste %n&#xa0;posunů, potřebujete {least}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You earned %n bonus step(s), and need {least}.</source>
        <translation>
            <numerusform>Získali jste %n&#xa0;posun navíc, potřebujete {least}.</numerusform>
            <numerusform>Získali jste %n&#xa0;posuny navíc, potřebujete {least}.</numerusform>
            <numerusform>Získali jste %n&#xa0;posunů navíc, potřebujete {least}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n card(s) left, and need {least}.</source>
        <translation>
            <numerusform>V&#xa0;ruce máte %n&#xa0;kartu, potřebujete {least}.</numerusform>
            <numerusform>V&#xa0;ruce máte %n&#xa0;karty, potřebujete {least}.</numerusform>
            <numerusform>V&#xa0;ruce máte %n&#xa0;karet, potřebujete {least}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took %n city card(s), and need {least}.</source>
        <translation>
            <numerusform>Vzali jste si %n&#xa0;kartu města, potřebujete {least}.</numerusform>
            <numerusform>Vzali jste si %n&#xa0;karty měst, potřebujete {least}.</numerusform>
            <numerusform>Vzali jste si %n&#xa0;karet měst, potřebujete {least}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your missions gained %n point(s), and you need {least}.</source>
        <translation>
            <numerusform>Úkolům jste přidali %n&#xa0;bod, potřebujete {least}.</numerusform>
            <numerusform>Úkolům jste přidali %n&#xa0;body, potřebujete {least}.</numerusform>
            <numerusform>Úkolům jste přidali %n&#xa0;bodů, potřebujete {least}.</numerusform>
        </translation>
    </message>
    <message>
        <source>You gained {own} and your rival {theirs}, but the gap must be {least}.</source>
        <translation>Vy jste získali {own} a&#xa0;soupeř {theirs}, ale rozdíl musí být {least}.</translation>
    </message>
</context>
<context>
    <name>Tips</name>
    <message>
        <source>{city}, level {level}</source>
        <translation>{city}, úroveň {level}</translation>
    </message>
    <message>
        <source>Supplies: {good} ({cubes} of {stock} left)</source>
        <translation>Nabídka: {good} (zbývá {cubes}/{stock})</translation>
    </message>
    <message>
        <source>Wants: {goods}</source>
        <translation>Poptávka: {goods}</translation>
    </message>
    <message>
        <source>The next delivery here raises it to level {level}.</source>
        <translation>Příští přeprava sem město povýší na úroveň {level}.</translation>
    </message>
    <message>
        <source>At level 2 it supplies: {good} × {cubes}; wants: {goods}</source>
        <translation>Na úrovni 2&#xa0;nabídka: {good} × {cubes}; poptávka: {goods}</translation>
    </message>
    <message numerus="yes">
        <source>At level 3 each post here scores %n point(s).</source>
        <translation>
            <numerusform>Na úrovni 3&#xa0;dává každá zdejší stanice %n&#xa0;bod.</numerusform>
            <numerusform>Na úrovni 3&#xa0;dává každá zdejší stanice %n&#xa0;body.</numerusform>
            <numerusform>Na úrovni 3&#xa0;dává každá zdejší stanice %n&#xa0;bodů.</numerusform>
        </translation>
    </message>
    <message>
        <source>Trading posts: {players}</source>
        <translation>Obchodní stanice: {players}</translation>
    </message>
    <message>
        <source>A port: one sea card sails to any other.</source>
        <translation>Přístav: za jednu námořní kartu se dopluje do kteréhokoli jiného.</translation>
    </message>
    <message>
        <source>In the display: a bonus step to or from here.</source>
        <translation>V&#xa0;nabídce měst: posun navíc za přepravu sem nebo odtud.</translation>
    </message>
    <message>
        <source>City card and its bonus step: {player}</source>
        <translation>Kartu města a&#xa0;její posun navíc má {player}</translation>
    </message>
    <message>
        <source>Mission: {mission}</source>
        <translation>Úkol: {mission}</translation>
    </message>
    <message>
        <source>A flawless upgrade is on offer: {origin} to {destination}.</source>
        <translation>Nabízí se bezchybné povýšení: {origin} – {destination}.</translation>
    </message>
    <message>
        <source>{player} filled a demand here that you could have used ({good}).</source>
        <translation>Poptávku, která se vám hodila ({good}), tu plní {player}.</translation>
    </message>
    <message>
        <source>{player} took the last cube here, which you could have sent ({good}).</source>
        <translation>Poslední kostičku, kterou jste odsud mohli poslat ({good}), bere {player}.</translation>
    </message>
    <message>
        <source>{player} took this city&apos;s card, which would have scored for your posts.</source>
        <translation>Kartu tohoto města, která by bodovala za vaše stanice, bere {player}.</translation>
    </message>
    <message>
        <source>A road card carries goods along one link.</source>
        <translation>Silniční karta přepraví zboží o&#xa0;jednu pozemní cestu.</translation>
    </message>
    <message>
        <source>A sea card carries goods from a port to any other.</source>
        <translation>Námořní karta převeze zboží z&#xa0;přístavu do kteréhokoli jiného.</translation>
    </message>
    <message numerus="yes">
        <source>Paying it moves your marker %n step(s).</source>
        <translation>
            <numerusform>Jejím zaplacením získá váš ukazatel %n&#xa0;posun.</numerusform>
            <numerusform>Jejím zaplacením získá váš ukazatel %n&#xa0;posuny.</numerusform>
            <numerusform>Jejím zaplacením získá váš ukazatel %n&#xa0;posunů.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Scores %n point(s).</source>
        <translation>
            <numerusform>Dává %n&#xa0;bod.</numerusform>
            <numerusform>Dává %n&#xa0;body.</numerusform>
            <numerusform>Dává %n&#xa0;bodů.</numerusform>
        </translation>
    </message>
    <message>
        <source>A delivery to or from this city gives a bonus step.</source>
        <translation>Přeprava do tohoto města nebo z&#xa0;něj dává posun navíc.</translation>
    </message>
    <message numerus="yes">
        <source>Its owner scores %n point(s) for each post there.</source>
        <translation>
            <numerusform>Majitel získá %n&#xa0;bod za každou svou tamní stanici.</numerusform>
            <numerusform>Majitel získá %n&#xa0;body za každou svou tamní stanici.</numerusform>
            <numerusform>Majitel získá %n&#xa0;bodů za každou svou tamní stanici.</numerusform>
        </translation>
    </message>
    <message>
        <source>{track}, space {number}</source>
        <translation>{track}, pole {number}</translation>
    </message>
    <message>
        <source>Gives: {reward}</source>
        <translation>Odměna: {reward}</translation>
    </message>
    <message>
        <source>Take any card of the display.</source>
        <translation>Vezměte si libovolnou kartu z&#xa0;nabídky měst.</translation>
    </message>
    <message>
        <source>Draw two missions and keep one.</source>
        <translation>Dostanete dva úkoly a&#xa0;jeden si necháte.</translation>
    </message>
    <message>
        <source>The furthest here goes first next round.</source>
        <translation>Kdo je tu nejdál, hraje v&#xa0;příštím kole první.</translation>
    </message>
    <message>
        <source>Of the rest, the furthest here goes second next round.</source>
        <translation>Kdo je tu z&#xa0;ostatních nejdál, hraje v&#xa0;příštím kole druhý.</translation>
    </message>
    <message>
        <source>Of the rest, the furthest here goes third next round.</source>
        <translation>Kdo je tu z&#xa0;ostatních nejdál, hraje v&#xa0;příštím kole třetí.</translation>
    </message>
    <message>
        <source>Paid cards move your marker. Each space gives what it shows.</source>
        <translation>Zaplacené karty posouvají váš ukazatel. Každé pole dá, co ukazuje.</translation>
    </message>
    <message>
        <source>Hand: {cards}</source>
        <translation>V&#xa0;ruce: {cards}</translation>
    </message>
    <message>
        <source>City cards: {cities}</source>
        <translation>Karty měst: {cities}</translation>
    </message>
    <message>
        <source>Missions: {count}</source>
        <translation>Úkoly: {count}</translation>
    </message>
    <message>
        <source>Posts left, one for each turn: {round} in this round, {game} in all</source>
        <translation>Zbývající stanice, jedna na každý tah: v&#xa0;tomto kole {round}, celkem {game}</translation>
    </message>
    <message>
        <source>Counted so far: {count}, which scores: {points}</source>
        <translation>Zatím splněno {count}× ({points})</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>Stupnice</translation>
    </message>
    <message>
        <source>Level 3 cities</source>
        <translation>Města úrovně 3</translation>
    </message>
    <message>
        <source>City cards</source>
        <translation>Karty měst</translation>
    </message>
    <message>
        <source>Missions</source>
        <translation>Úkoly</translation>
    </message>
    <message>
        <source>The numbers on the spaces entered</source>
        <translation>Čísla na projetých polích</translation>
    </message>
    <message numerus="yes">
        <source>%n secret mission(s).</source>
        <translation>
            <numerusform>%n&#xa0;tajný úkol.</numerusform>
            <numerusform>%n&#xa0;tajné úkoly.</numerusform>
            <numerusform>%n&#xa0;tajných úkolů.</numerusform>
        </translation>
    </message>
    <message>
        <source>With such posts and deliveries, so many usually pay {now} now and {end} at the end.</source>
        <translation>Obvyklý zisk při takových stanicích a&#xa0;přepravách: teď {now}, na konci hry {end}.</translation>
    </message>
    <message>
        <source>{player}: {points}, and {more} from missions</source>
        <translation>{player}: {points} a&#xa0;k&#xa0;tomu {more} za úkoly</translation>
    </message>
    <message>
        <source>{player}: {points}, and about {more} from missions</source>
        <translation>{player}: {points} a&#xa0;k&#xa0;tomu asi {more} za úkoly</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Tahy</translation>
    </message>
    <message>
        <source>Open or close the list of moves (L)</source>
        <translation>Otevřít nebo zavřít seznam tahů (L)</translation>
    </message>
    <message>
        <source>Trial board</source>
        <translation>Hra nanečisto</translation>
    </message>
    <message>
        <source>Rated game</source>
        <translation>Hodnocená hra</translation>
    </message>
    <message>
        <source>Table rules: {count}</source>
        <translation>Volitelná pravidla: {count}</translation>
    </message>
    <message>
        <source>Table rules in force</source>
        <translation>Volitelná pravidla této hry</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Ukázka</translation>
    </message>
    <message>
        <source>Nothing here is played. The others pass, and hidden cards stay hidden.</source>
        <translation>Tyto tahy neplatí. Soupeři nehrají a&#xa0;skryté karty zůstávají skryté.</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>Hra skončila</translation>
    </message>
    <message>
        <source>The missions are shown</source>
        <translation>Odkrývání úkolů</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Příprava</translation>
    </message>
    <message>
        <source>Round {round} of {rounds} · turn {turn} of {turns}</source>
        <translation>{round}. kolo ze {rounds} · {turn}. tah ze {turns}</translation>
    </message>
    <message>
        <source>Back to the coach</source>
        <translation>Zpět k&#xa0;trenérovi</translation>
    </message>
    <message>
        <source>Go back to the real position (Esc)</source>
        <translation>Vrátit se ke skutečné pozici (Esc)</translation>
    </message>
    <message>
        <source>Go back to the game, with these turns as arrows on the map (P)</source>
        <translation>Vrátit se do hry a&#xa0;nechat si tyto tahy na mapě jako šipky (P)</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Od začátku</translation>
    </message>
    <message>
        <source>Take back all that you have tried</source>
        <translation>Vzít zpět všechny tahy nanečisto</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Zahodit</translation>
    </message>
    <message>
        <source>Go back to the game without a plan</source>
        <translation>Vrátit se do hry bez plánu</translation>
    </message>
    <message>
        <source>Keep the plan</source>
        <translation>Nechat si plán</translation>
    </message>
    <message>
        <source>Take back the last thing that you did here (Ctrl+Z)</source>
        <translation>Vrátit to poslední, co jste zde udělali (Ctrl+Z)</translation>
    </message>
    <message>
        <source>Take back the last choice. Past a hidden card, everyone must agree (Ctrl+Z)</source>
        <translation>Vrátit poslední volbu. Pokud odkryla skrytou kartu, musí souhlasit všichni (Ctrl+Z)</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Trenér</translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation>Zavřít (Esc)</translation>
    </message>
    <message>
        <source>This forfeits your rated game.</source>
        <translation>Hodnocenou hru tím vzdáte.</translation>
    </message>
    <message>
        <source>The host has not allowed hints.</source>
        <translation>U&#xa0;tohoto stolu nejsou rady povolené.</translation>
    </message>
    <message>
        <source>Take back your last choice (Ctrl+Z)</source>
        <translation>Vrátit poslední volbu (Ctrl+Z)</translation>
    </message>
    <message>
        <source>Try your own next turns on a trial board. That counts as no help (P)</source>
        <translation>Vyzkoušet si své příští tahy nanečisto. Nepočítá se to jako pomoc (P)</translation>
    </message>
    <message>
        <source>Take back your last choice. Once a hidden card has shown or the next player has acted, that forfeits the game (Ctrl+Z)</source>
        <translation>Vrátit poslední volbu. Pokud se už odkryla skrytá karta nebo zahrál další hráč, hru tím vzdáte (Ctrl+Z)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zpět</translation>
    </message>
    <message>
        <source>Nothing here is played. It is how the game may go on.</source>
        <translation>Tyto tahy neplatí. Takto může hra pokračovat.</translation>
    </message>
    <message>
        <source>Get a nudge, and then the best move with its reason (H)</source>
        <translation>Trenér nejdřív napoví a&#xa0;pak řekne nejlepší tah i&#xa0;proč (H)</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Vpřed</translation>
    </message>
    <message>
        <source>Play again what was taken back (Ctrl+Y)</source>
        <translation>Znovu zahrát, co bylo vráceno (Ctrl+Y)</translation>
    </message>
    <message>
        <source>Plan ahead</source>
        <translation>Plánovat</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Pravidla</translation>
    </message>
    <message>
        <source>Open the rulebook (F1)</source>
        <translation>Otevřít pravidla (F1)</translation>
    </message>
</context>
<context>
    <name>TrackPanel</name>
    <message>
        <source>Show earlier spaces</source>
        <translation>Zobrazit předchozí pole</translation>
    </message>
    <message>
        <source>Show later spaces</source>
        <translation>Zobrazit další pole</translation>
    </message>
    <message>
        <source>Your marker goes there once the other questions are answered.</source>
        <translation>Ukazatel tam dojede, až odpovíte na ostatní otázky.</translation>
    </message>
    <message>
        <source>Click to go there.</source>
        <translation>Kliknutím sem dojedete.</translation>
    </message>
</context>
<context>
    <name>TrackPicker</name>
    <message>
        <source>Points</source>
        <translation>Body</translation>
    </message>
    <message>
        <source>Type the points, and press Enter</source>
        <translation>Napište počet bodů a&#xa0;stiskněte Enter</translation>
    </message>
    <message>
        <source>Add a space to both lanes, after this one</source>
        <translation>Přidat za toto pole další, do obou tras</translation>
    </message>
    <message>
        <source>Remove this space from both lanes</source>
        <translation>Odebrat toto pole z&#xa0;obou tras</translation>
    </message>
    <message>
        <source>Put a crossing before this space, or take it away</source>
        <translation>Vložit před toto pole křížení, nebo je odebrat</translation>
    </message>
</context>
<context>
    <name>TrackView</name>
    <message>
        <source>Spaces of the track</source>
        <translation>Pole stupnice</translation>
    </message>
    <message>
        <source>Section {section}, space {number}</source>
        <translation>Úsek {section}, pole {number}</translation>
    </message>
</context>
<context>
    <name>TrainingPanel</name>
    <message>
        <source>Save the map, and let the computer play it against itself in the background</source>
        <translation>Uložit mapu a&#xa0;nechat počítač, aby na ní na pozadí hrál sám proti sobě</translation>
    </message>
    <message>
        <source>Train on this map</source>
        <translation>Naučit počítač tuto mapu</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Učení</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Zrušit</translation>
    </message>
    <message>
        <source>Stop the training, and keep none of it</source>
        <translation>Zastavit učení a&#xa0;nic z&#xa0;něj neuchovat</translation>
    </message>
    <message>
        <source>Training on {map}. You can go on editing or playing, but quitting the game cancels it.</source>
        <translation>Počítač se učí mapu „{map}“. Můžete dál upravovat nebo hrát, ale ukončením programu se učení zruší.</translation>
    </message>
    <message>
        <source>This map is new to Tycoon and the coach. Ten minutes of training make them stronger on it.</source>
        <translation>Velkomagnát a&#xa0;trenér tuto mapu ještě neznají. Po deseti minutách učení na ní budou silnější.</translation>
    </message>
    <message>
        <source>Tycoon and the coach are trained on this map.</source>
        <translation>Velkomagnát a&#xa0;trenér tuto mapu znají.</translation>
    </message>
</context>
<context>
    <name>Tutorial</name>
    <message>
        <source>Read the lesson above the map, then click Next.</source>
        <translation>Přečtěte si lekci nad mapou a&#xa0;pak klikněte na Dále.</translation>
    </message>
    <message>
        <source>That is legal, but for now follow the lesson above the map.</source>
        <translation>To pravidla dovolují, ale teď se držte lekce nad mapou.</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Váš tah</translation>
    </message>
    <message>
        <source>Do what the lesson asks</source>
        <translation>Udělejte, co lekce žádá</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Dále</translation>
    </message>
    <message>
        <source>Read on</source>
        <translation>Číst dál</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nová hra</translation>
    </message>
    <message>
        <source>Set up a game of your own</source>
        <translation>Připravit vlastní hru</translation>
    </message>
    <message>
        <source>Solve five positions, and learn to play well</source>
        <translation>Vyřešte pět pozic a&#xa0;naučte se hrát dobře</translation>
    </message>
    <message>
        <source>On to the lessons</source>
        <translation>Přejít k&#xa0;lekcím</translation>
    </message>
    <message>
        <source>Go back, and choose again</source>
        <translation>Vrátit se a&#xa0;zvolit znovu</translation>
    </message>
    <message>
        <source>Leave the tutorial</source>
        <translation>Ukončit výuku</translation>
    </message>
    <message>
        <source>Go back to the main menu</source>
        <translation>Návrat do hlavního menu</translation>
    </message>
    <message>
        <source>You run a transport company, and carry goods from city to city. After three rounds of four turns, the most &lt;b&gt;victory points&lt;/b&gt; win. You play Blue, and the computer plays Red.</source>
        <translation>Vedete dopravní společnost a&#xa0;vozíte zboží z&#xa0;města do města. Po třech kolech o&#xa0;čtyřech tazích vyhrává ten, kdo má nejvíc &lt;b&gt;vítězných bodů&lt;/b&gt;. Vy jste Modrý, počítač je Červený.</translation>
    </message>
    <message>
        <source>Welcome aboard</source>
        <translation>Vítejte na palubě</translation>
    </message>
    <message>
        <source>A secret mission</source>
        <translation>Tajný úkol</translation>
    </message>
    <message>
        <source>You can send goods only from cities where you have a &lt;b&gt;trading post&lt;/b&gt;. One stands in Lyon. &lt;b&gt;Click a ringed city&lt;/b&gt; to open another. One with a violet seal also counts for your mission.</source>
        <translation>Zboží smíte posílat jen z&#xa0;měst, kde máte &lt;b&gt;obchodní stanici&lt;/b&gt;. Jedna stojí v&#xa0;Lyonu. &lt;b&gt;Klikněte na zakroužkované město&lt;/b&gt; a&#xa0;postavte druhou. Město s&#xa0;fialovou pečetí se počítá i&#xa0;do vašeho úkolu.</translation>
    </message>
    <message>
        <source>Your first posts</source>
        <translation>Vaše první stanice</translation>
    </message>
    <message>
        <source>Supply and demand</source>
        <translation>Nabídka a&#xa0;poptávka</translation>
    </message>
    <message>
        <source>Cards pay for the journey</source>
        <translation>Přeprava se platí kartami</translation>
    </message>
    <message>
        <source>Each turn is one delivery. &lt;b&gt;Click Lyon, then Barcelona or Bordeaux, then Deliver.&lt;/b&gt; You pay a road card or a rail card, as you choose under the map, and get a new post where the copper arrives.</source>
        <translation>Každý tah je jedna přeprava. &lt;b&gt;Klikněte na Lyon, pak na Barcelonu či Bordeaux a&#xa0;na Přepravit.&lt;/b&gt; Pod mapou zvolíte, zda platíte silniční, nebo železniční kartou. V&#xa0;cíli získáte novou stanici.</translation>
    </message>
    <message>
        <source>Your first delivery</source>
        <translation>Vaše první přeprava</translation>
    </message>
    <message>
        <source>Each card paid moves your marker a step on its &lt;b&gt;development track&lt;/b&gt;, and each space gives what it shows. Nearly all new cards come from there. &lt;b&gt;Choose either lane&lt;/b&gt;: it holds until the next crossing.</source>
        <translation>Každá zaplacená karta posune váš ukazatel po &lt;b&gt;stupnici rozvoje&lt;/b&gt; a&#xa0;každé pole dá, co ukazuje. Odtud máte skoro všechny nové karty. &lt;b&gt;Zvolte kteroukoli trasu&lt;/b&gt;: platí do dalšího křížení.</translation>
    </message>
    <message>
        <source>Tracks and lanes</source>
        <translation>Stupnice a&#xa0;trasy</translation>
    </message>
    <message>
        <source>You hold Lyon&apos;s &lt;b&gt;city card&lt;/b&gt;. A delivery from or to a city whose card is yours, or lies in the display, earns a &lt;b&gt;bonus step&lt;/b&gt;. &lt;b&gt;Click any starred space on the tracks&lt;/b&gt;, and your marker goes there.</source>
        <translation>Máte &lt;b&gt;kartu města&lt;/b&gt; Lyon. Je-li karta výchozího či cílového města vaše nebo v&#xa0;nabídce, získáte &lt;b&gt;posun navíc&lt;/b&gt;. &lt;b&gt;Klikněte na stupnicích na libovolné pole s&#xa0;hvězdou&lt;/b&gt; a&#xa0;ukazatel tam dojede.</translation>
    </message>
    <message>
        <source>A bonus step</source>
        <translation>Posun navíc</translation>
    </message>
    <message>
        <source>Each city &lt;b&gt;supplies&lt;/b&gt; the cubes on its left, and &lt;b&gt;wants&lt;/b&gt; the goods in the two spaces on its right. Lyon has two cubes of copper. Barcelona and Bordeaux, each one link away, want copper.</source>
        <translation>Každé město &lt;b&gt;nabízí&lt;/b&gt; kostičky vlevo a&#xa0;&lt;b&gt;poptává&lt;/b&gt; zboží na dvou polích vpravo. Lyon má dvě kostičky mědi. Barcelona a&#xa0;Bordeaux, obě o&#xa0;jednu cestu dál, měď poptávají.</translation>
    </message>
    <message>
        <source>That was a whole turn</source>
        <translation>To byl celý tah</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>Přístavy</translation>
    </message>
    <message>
        <source>Your new post is in a port, and can send goods too. &lt;b&gt;Ship its coal to Amsterdam, London or Rome&lt;/b&gt;, for a single sea card. Which of them suits your mission?</source>
        <translation>Vaše nová stanice je v&#xa0;přístavu a&#xa0;také může posílat zboží. &lt;b&gt;Pošlete její uhlí do Amsterdamu, Londýna nebo Říma&lt;/b&gt;, za jedinou námořní kartu. Které město se hodí k&#xa0;vašemu úkolu?</translation>
    </message>
    <message>
        <source>By sea</source>
        <translation>Po moři</translation>
    </message>
    <message>
        <source>Cities grow</source>
        <translation>Města rostou</translation>
    </message>
    <message>
        <source>A flawless upgrade</source>
        <translation>Bezchybné povýšení</translation>
    </message>
    <message>
        <source>One is for Lyon&apos;s card, and one for the flawless upgrade. &lt;b&gt;Click the space where a marker should end&lt;/b&gt;: it takes every step and lane on the way.</source>
        <translation>Jeden máte za kartu Lyonu, druhý za bezchybné povýšení. &lt;b&gt;Klikněte na pole, kde má ukazatel skončit&lt;/b&gt;: posuny i&#xa0;trasy k&#xa0;němu zvolí sám.</translation>
    </message>
    <message>
        <source>A ringed space gives a city card.</source>
        <translation>Zakroužkované pole dává kartu města.</translation>
    </message>
    <message>
        <source>Two bonus steps</source>
        <translation>Dva posuny navíc</translation>
    </message>
    <message>
        <source>Whoever can deliver must. Red had only a sea card, and no post in a port, so it &lt;b&gt;loses the turn&lt;/b&gt; and draws a card of each kind. It could have restocked a city instead. Keep your own cards coming!</source>
        <translation>Kdo může přepravovat, musí. Červený měl jen námořní kartu a&#xa0;žádnou stanici v&#xa0;přístavu, a&#xa0;tak &lt;b&gt;tah přeskakuje&lt;/b&gt; a&#xa0;bere si kartu od každého druhu. Mohl místo toho doplnit zboží. Ať vám karty nedojdou!</translation>
    </message>
    <message>
        <source>A lost turn</source>
        <translation>Přeskočený tah</translation>
    </message>
    <message>
        <source>&lt;b&gt;Make any delivery that you like.&lt;/b&gt; Try a few cities and ways to pay first: you are shown what each would bring. In place of Deliver, you can click a lit space of a track straight away.</source>
        <translation>&lt;b&gt;Přepravte, co uznáte za vhodné.&lt;/b&gt; Nejdřív zkuste několik měst a&#xa0;způsobů platby: u&#xa0;každého uvidíte, co přinese. Místo na Přepravit můžete kliknout rovnou na zvýrazněné pole stupnice.</translation>
    </message>
    <message>
        <source>This turn is yours</source>
        <translation>Tento tah je na vás</translation>
    </message>
    <message>
        <source>These are your &lt;b&gt;transport cards&lt;/b&gt;; going first gave you an extra road card. Road carries a cube one link, rail one or two, and sea from port to port. You may not pay more than the route needs.</source>
        <translation>Toto jsou vaše &lt;b&gt;karty přepravy&lt;/b&gt;; jako první na tahu máte silniční navíc. Silniční přepraví zboží o&#xa0;jednu cestu, železniční o&#xa0;jednu či dvě, námořní mezi přístavy. Přeplácet nelze.</translation>
    </message>
    <message>
        <source>Cities with an anchor are &lt;b&gt;ports&lt;/b&gt;, and one sea card joins any two. Road and rail cards can carry a cube to and from the ship. The voyage counts as one link, and the way by sea may never have more links than the way by land.</source>
        <translation>Města s&#xa0;kotvou jsou &lt;b&gt;přístavy&lt;/b&gt; a&#xa0;námořní karta spojí kterékoli dva. K&#xa0;lodi a&#xa0;od ní vezou zboží ostatní karty. Plavba se počítá jako jedna cesta a&#xa0;po moři to nikdy nesmí být dál než po souši.</translation>
    </message>
    <message>
        <source>When both its demands are met, a city is &lt;b&gt;upgraded&lt;/b&gt;. At level 2 it has new goods and new demands. At level 3 its trade ends, and each post there scores 2 points. An arrow marks your newest port: it lacks only copper.</source>
        <translation>Jakmile má město obě poptávky splněné, &lt;b&gt;povýší&lt;/b&gt;. Na úrovni 2&#xa0;má nové zboží i&#xa0;poptávky. Na úrovni 3&#xa0;obchod končí a&#xa0;každá tamní stanice dává 2&#xa0;body. Váš nový přístav má šipku: chybí mu už jen měď.</translation>
    </message>
    <message>
        <source>&lt;b&gt;Send Lyon&apos;s last copper to that port&lt;/b&gt;: two links, for one rail card or two road cards. Upgrading a city with the last cube of another is a &lt;b&gt;flawless upgrade&lt;/b&gt;, and earns one more bonus step.</source>
        <translation>&lt;b&gt;Pošlete do toho přístavu poslední měď z&#xa0;Lyonu&lt;/b&gt;, za jednu železniční nebo dvě silniční karty. Povýšit město poslední kostičkou jiného je &lt;b&gt;bezchybné povýšení&lt;/b&gt; a&#xa0;dává další posun navíc.</translation>
    </message>
    <message>
        <source>Upkeep</source>
        <translation>Fáze údržby</translation>
    </message>
    <message>
        <source>Between rounds comes &lt;b&gt;upkeep&lt;/b&gt;. Whoever is furthest on the road track goes first and gets a road card. Rail decides second place, and sea third, as the &lt;b&gt;order track&lt;/b&gt; shows. Now a manager plays six turns for you.</source>
        <translation>Mezi koly je &lt;b&gt;fáze údržby&lt;/b&gt;. Kdo je nejdál na silniční stupnici, začíná a&#xa0;bere si silniční kartu. O&#xa0;druhém místě rozhoduje železnice, o&#xa0;třetím moře, jak ukazuje &lt;b&gt;stupnice pořadí&lt;/b&gt;. Šest tahů teď za vás odehraje správce.</translation>
    </message>
    <message>
        <source>Your company has grown. Points come from the numbers on the &lt;b&gt;tracks&lt;/b&gt;, your posts in &lt;b&gt;level 3 cities&lt;/b&gt;, your posts in the cities of your &lt;b&gt;city cards&lt;/b&gt;, and your &lt;b&gt;missions&lt;/b&gt;. Click a score to see its parts.</source>
        <translation>Vaše společnost vyrostla. Body dávají čísla na &lt;b&gt;stupnicích&lt;/b&gt;, vaše stanice ve &lt;b&gt;městech úrovně 3&lt;/b&gt;, vaše stanice ve městech, jejichž &lt;b&gt;karty&lt;/b&gt; máte, a&#xa0;vaše &lt;b&gt;úkoly&lt;/b&gt;. Kliknutím na skóre uvidíte jeho části.</translation>
    </message>
    <message>
        <source>Where points come from</source>
        <translation>Za co jsou body</translation>
    </message>
    <message>
        <source>&lt;b&gt;Play as you like&lt;/b&gt;, but keep cards for your last turn. Point at a mission to light its cities, and right-click any city to see what could come to it and go from it.</source>
        <translation>&lt;b&gt;Hrajte, jak chcete&lt;/b&gt;, ale nechte si karty na poslední tah. Najeďte myší na úkol a&#xa0;jeho města se rozsvítí. Pravé tlačítko na městě ukáže, co lze vozit do něj a&#xa0;z&#xa0;něj.</translation>
    </message>
    <message>
        <source>Two turns to go</source>
        <translation>Zbývají dva tahy</translation>
    </message>
    <message>
        <source>&lt;b&gt;Take all the points that you can.&lt;/b&gt; Once you have clicked an origin, each destination shows its points. Cards left in hand only break a tie.</source>
        <translation>&lt;b&gt;Získejte co nejvíc bodů.&lt;/b&gt; Po kliknutí na výchozí město uvidíte u&#xa0;každého cíle, kolik vynese. Karty, které vám zbudou v&#xa0;ruce, rozhodují jen při shodě.</translation>
    </message>
    <message>
        <source>The last turn</source>
        <translation>Poslední tah</translation>
    </message>
    <message>
        <source>You have played your first game</source>
        <translation>Odehráli jste svou první hru</translation>
    </message>
    <message>
        <source>You have won your first game</source>
        <translation>Vyhráli jste svou první hru</translation>
    </message>
    <message>
        <source>Transport cards keep you moving; city cards, missions and numbers bring points. Read both lanes to the next crossing, and &lt;b&gt;choose either&lt;/b&gt;.</source>
        <translation>Karty přepravy vás drží v&#xa0;pohybu; karty měst, úkoly a&#xa0;čísla přinášejí body. Prohlédněte si obě trasy až k&#xa0;dalšímu křížení a&#xa0;&lt;b&gt;zvolte kteroukoli&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>A crossing</source>
        <translation>Křížení</translation>
    </message>
    <message>
        <source>&lt;b&gt;Final scores&lt;/b&gt; shows the count. In your own games, &lt;b&gt;Coach&lt;/b&gt; gives you a nudge, &lt;b&gt;Undo&lt;/b&gt; takes a move back, and &lt;b&gt;F1&lt;/b&gt; opens the rulebook. Five short lessons show how to play well. Good luck!</source>
        <translation>&lt;b&gt;Výsledky&lt;/b&gt; ukážou součet bodů. Ve vlastní hře vám &lt;b&gt;Trenér&lt;/b&gt; napoví, &lt;b&gt;Zpět&lt;/b&gt; vrátí tah a&#xa0;&lt;b&gt;F1&lt;/b&gt; otevře pravidla. Jak hrát dobře, ukáže pět krátkých lekcí. Hodně štěstí!</translation>
    </message>
    <message>
        <source>A starred city at either end of a delivery earns a step, and so does a flawless upgrade. &lt;b&gt;Click any starred space&lt;/b&gt; on the tracks. Further along, they pay more points.</source>
        <translation>Město s&#xa0;hvězdou na začátku či na konci přepravy dává posun navíc, stejně jako bezchybné povýšení. &lt;b&gt;Klikněte na libovolné pole s&#xa0;hvězdou.&lt;/b&gt; Čím dál jste, tím víc bodů stupnice dávají.</translation>
    </message>
    <message>
        <source>Bonus steps</source>
        <translation>Posuny navíc</translation>
    </message>
    <message>
        <source>This space gives a city card. It scores 2 points for each of your posts in its city, and keeps its bonus steps for you alone. &lt;b&gt;Take any card from the display&lt;/b&gt;, and confirm.</source>
        <translation>Toto pole dává kartu města. Ta vynese 2&#xa0;body za každou vaši stanici v&#xa0;daném městě a&#xa0;její posuny navíc už patří jen vám. &lt;b&gt;Vezměte si kteroukoli z&#xa0;nabídky měst&lt;/b&gt; a&#xa0;volbu potvrďte.</translation>
    </message>
    <message>
        <source>A city card</source>
        <translation>Karta města</translation>
    </message>
    <message>
        <source>This space gives another mission. What you have done so far counts for it too, and a mission never costs points. &lt;b&gt;Keep either one.&lt;/b&gt;</source>
        <translation>Toto pole dává další úkol. Počítá se do něj i&#xa0;to, co už máte za sebou, a&#xa0;úkol vám nikdy body neubere. &lt;b&gt;Nechte si kterýkoli.&lt;/b&gt;</translation>
    </message>
    <message>
        <source>Another mission</source>
        <translation>Další úkol</translation>
    </message>
    <message>
        <source>You can&apos;t deliver, so you place no post this turn. &lt;b&gt;Draw three cards&lt;/b&gt;, or restock a lit city if it is goods that you lack.</source>
        <translation>Nemůžete nic přepravit, a&#xa0;tak v&#xa0;tomto tahu stanici nepostavíte. &lt;b&gt;Doberte si tři karty&lt;/b&gt;, a&#xa0;pokud vám chybí spíš zboží, doplňte je ve zvýrazněném městě.</translation>
    </message>
    <message>
        <source>Everyone draws two &lt;b&gt;missions&lt;/b&gt; and keeps one, which scores at the end. Each of these pays for trading posts in six cities, marked on the map with its number. &lt;b&gt;Keep the one that you like.&lt;/b&gt;</source>
        <translation>Každý dostane dva &lt;b&gt;úkoly&lt;/b&gt; a&#xa0;jeden si nechá; boduje se na konci hry. Tyto dva odměňují obchodní stanice v&#xa0;šesti městech, která na mapě nesou číslo úkolu. &lt;b&gt;Nechte si, který chcete.&lt;/b&gt;</translation>
    </message>
    <message>
        <source>Now Red delivers, and a post leaves its &lt;b&gt;board&lt;/b&gt;. You compete for the same goods and demands, and all but missions lies open. Rest the pointer on anything to have it explained.</source>
        <translation>Teď přepravuje Červený a&#xa0;z&#xa0;jeho &lt;b&gt;desky&lt;/b&gt; ubude stanice. Soupeříte o&#xa0;stejné zboží i&#xa0;poptávku a&#xa0;kromě úkolů je vše vidět. Najeďte na cokoli myší a&#xa0;dozvíte se, co to je.</translation>
    </message>
</context>
<context>
    <name>TypedInput</name>
    <message>
        <source>{name} (Space)</source>
        <translation>{name} (mezerník)</translation>
    </message>
    <message>
        <source>Nothing has that name</source>
        <translation>Nic se tak nejmenuje</translation>
    </message>
</context>
<context>
    <name>Uncompiled</name>
    <message>
        <source>The core of the computer players is not compiled here. You can play, but they and the coach are weaker, and games against them are not rated. To mend this, install a C compiler and Python&apos;s headers, and then run “python3 run.py” again or reinstall the game. On this system:</source>
        <translation>Jádro počítačových hráčů tu není zkompilované. Hrát můžete, ale soupeři i&#xa0;trenér jsou slabší a&#xa0;hry proti počítači se nehodnotí. Nainstalujte překladač jazyka&#xa0;C a&#xa0;hlavičkové soubory Pythonu a&#xa0;pak znovu spusťte „python3 run.py“, nebo hru přeinstalujte. V&#xa0;tomto systému:</translation>
    </message>
    <message>
        <source>The computer plays below its strength</source>
        <translation>Počítač nehraje naplno</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopírovat</translation>
    </message>
</context>
<context>
    <name>Upkeep</name>
    <message>
        <source>{reason}; the tie goes to the later player</source>
        <translation>{reason}; při shodě má přednost ten, kdo hrál později</translation>
    </message>
    <message>
        <source>a card of their choice</source>
        <translation>karta podle výběru</translation>
    </message>
    <message>
        <source>the later player of the last two</source>
        <translation>ze zbylých dvou má přednost ten, kdo hrál později</translation>
    </message>
    <message>
        <source>furthest on the road track ({spaces})</source>
        <translation>je nejdál na silniční stupnici ({spaces})</translation>
    </message>
    <message>
        <source>of the rest, furthest on the rail track ({spaces})</source>
        <translation>z&#xa0;ostatních je nejdál na železniční stupnici ({spaces})</translation>
    </message>
    <message>
        <source>of the rest, furthest on the sea track ({spaces})</source>
        <translation>z&#xa0;ostatních je nejdál na námořní stupnici ({spaces})</translation>
    </message>
    <message numerus="yes">
        <source>%n space(s)</source>
        <translation>
            <numerusform>%n&#xa0;pole</numerusform>
            <numerusform>%n&#xa0;pole</numerusform>
            <numerusform>%n&#xa0;polí</numerusform>
        </translation>
    </message>
    <message>
        <source>first</source>
        <translation>první</translation>
    </message>
    <message>
        <source>second</source>
        <translation>druhé</translation>
    </message>
    <message>
        <source>third</source>
        <translation>třetí</translation>
    </message>
    <message>
        <source>fourth</source>
        <translation>čtvrté</translation>
    </message>
    <message>
        <source>fifth</source>
        <translation>páté</translation>
    </message>
    <message>
        <source>a road card</source>
        <translation>silniční kartu</translation>
    </message>
    <message>
        <source>a rail card</source>
        <translation>železniční kartu</translation>
    </message>
    <message>
        <source>a sea card</source>
        <translation>námořní kartu</translation>
    </message>
    <message>
        <source>any one card</source>
        <translation>libovolnou kartu</translation>
    </message>
    <message>
        <source>{player} goes {place} and takes {card}: {reason}.</source>
        <translation>{player} má {place} místo a&#xa0;bere si {card}: {reason}.</translation>
    </message>
    <message>
        <source>{player} goes {place} and takes {card}.</source>
        <translation>{player} má {place} místo a&#xa0;bere si {card}.</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Sound is off</source>
        <translation>Zvuk je vypnutý</translation>
    </message>
    <message>
        <source>Sound is on</source>
        <translation>Zvuk je zapnutý</translation>
    </message>
    <message>
        <source>The game is saved</source>
        <translation>Hra je uložena</translation>
    </message>
    <message>
        <source>The picture can&apos;t be saved</source>
        <translation>Obrázek nelze uložit</translation>
    </message>
    <message>
        <source>Try another folder.</source>
        <translation>Zkuste jinou složku.</translation>
    </message>
    <message>
        <source>The picture is saved</source>
        <translation>Obrázek je uložen</translation>
    </message>
    <message>
        <source>Transport Empire</source>
        <translation>Dopravní impérium</translation>
    </message>
    <message>
        <source>Save the picture</source>
        <translation>Uložit obrázek</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>Obrázky (*.png)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Otevřít</translation>
    </message>
    <message>
        <source>Open a saved game or a map from a file</source>
        <translation>Otevřít uloženou hru nebo mapu ze souboru</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>Mapy</translation>
    </message>
    <message>
        <source>Make a map of your own in the map editor</source>
        <translation>Vytvořit si vlastní mapu v&#xa0;editoru map</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Pravidla</translation>
    </message>
    <message>
        <source>Read the rulebook (F1)</source>
        <translation>Přečíst si pravidla (F1)</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Nastavení</translation>
    </message>
    <message>
        <source>Language, text size, sound, animation and the tutor</source>
        <translation>Jazyk, velikost písma, zvuk, animace a&#xa0;učitel</translation>
    </message>
    <message>
        <source>About</source>
        <translation>O&#xa0;hře</translation>
    </message>
    <message>
        <source>Who made the game</source>
        <translation>Kdo hru vytvořil</translation>
    </message>
    <message>
        <source>Turn the sound on</source>
        <translation>Zapnout zvuk</translation>
    </message>
    <message>
        <source>Mute the sound</source>
        <translation>Vypnout zvuk</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>Nová hra…</translation>
    </message>
    <message>
        <source>Challenges…</source>
        <translation>Výzvy…</translation>
    </message>
    <message>
        <source>Players…</source>
        <translation>Hráči…</translation>
    </message>
    <message>
        <source>Play this deal again</source>
        <translation>Hrát toto rozdání znovu</translation>
    </message>
    <message>
        <source>Count this game for…</source>
        <translation>Započítat hru profilu…</translation>
    </message>
    <message>
        <source>Resign…</source>
        <translation>Vzdát hru…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Otevřít…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Uložit</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Uložit jako…</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>Rozbor hry</translation>
    </message>
    <message>
        <source>Progress…</source>
        <translation>Statistiky…</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Nastavení…</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Celá obrazovka</translation>
    </message>
    <message>
        <source>Main menu</source>
        <translation>Hlavní menu</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Ukončit</translation>
    </message>
    <message>
        <source>Deal {number}</source>
        <translation>Rozdání {number}</translation>
    </message>
    <message>
        <source>It counts as last place for your rating. To go on later instead, just leave: it is saved.</source>
        <translation>Do ratingu se vám započítá poslední místo. Chcete-li raději pokračovat později, stačí odejít: hra je uložená.</translation>
    </message>
    <message>
        <source>Resign this game?</source>
        <translation>Vzdát tuto hru?</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Vzdát</translation>
    </message>
    <message>
        <source>Start this deal again?</source>
        <translation>Začít toto rozdání znovu?</translation>
    </message>
    <message>
        <source>This game is not over. It stays under Recent games, but Continue will lead to the new one.</source>
        <translation>Tato hra ještě neskončila. Zůstane mezi nedávnými hrami, ale tlačítko Pokračovat povede k&#xa0;té nové.</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Začít znovu</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Úlohy</translation>
    </message>
    <message>
        <source>Saved with all the hidden cards. Send this file to no player</source>
        <translation>Uloženo i&#xa0;se skrytými kartami. Tento soubor nikomu z&#xa0;hráčů neposílejte</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Jste na tahu</translation>
    </message>
    <message>
        <source>{player} loses the seat for good, and the invitation changes. Whoever joins next takes the seat, and sees its missions.</source>
        <translation>{player} o&#xa0;místo natrvalo přijde a&#xa0;pozvánka se změní. Kdo se připojí příště, převezme toto místo i&#xa0;s&#xa0;úkoly, které k&#xa0;němu patří.</translation>
    </message>
    <message>
        <source>Free this seat?</source>
        <translation>Uvolnit toto místo?</translation>
    </message>
    <message>
        <source>Free the seat</source>
        <translation>Uvolnit místo</translation>
    </message>
    <message>
        <source>Play this deal at this screen?</source>
        <translation>Zahrát si toto rozdání u&#xa0;této obrazovky?</translation>
    </message>
    <message>
        <source>Play here</source>
        <translation>Hrát zde</translation>
    </message>
    <message>
        <source>The other computers take no part. For another network game, choose New game.</source>
        <translation>Ostatní počítače se nezúčastní. Další síťovou hru založíte přes Novou hru.</translation>
    </message>
    <message>
        <source>No undo: the game goes on</source>
        <translation>Tah se nevrací, hraje se dál</translation>
    </message>
</context>
</TS>
