### What is said of a learner's program, in Czech. A language model translated it from en.ftl.
### The learner is "ty". What acts is feminine, since "funkce", "hra" and "strategie" all are.

## Joining

text = { $text }
sentence = { $text }.
and = { $first } a { $second }
but = { $what }: { $fault }
because = { $what }, protože { $why }
located = { $what } ({ $at })
line = { $file }, řádek { $line }
cell-line = { $file }, buňka { $cell }, řádek { $line }

## How a run ends

asks-for-input = čeká na vstup
exits = ukončí program
loops = točí se v nekonečném cyklu: mezi průchody se nic nemění
rejects-every-throw = zkouší to donekonečna: každé náhodné číslo odmítne
blocks = čeká na něco, co nepřichází
late = neodpověděla v čase určeném na tah
searches-too-long = její prohledávání neskončilo v čase určeném na tah
reaches-outside = chce spustit program, navázat spojení nebo změnit soubor mimo svou kopii
retries = zkouší to znovu
no-answer-in-time = neodpověděla ani po { $time }
time-ran-out = vypršel čas
stuck = uvázla tam, kde Python nejde přerušit
died = { $ending }, v místě { $place }
our-failure = selhal na tom sám program Noughts ({ $error }). Nahlas to prosím a zatím napiš adaptér
as-it-loaded = při načítání: { $trouble }
out-of-budget = při načítání a zkoušení vypršel čas. Může pomoci větší --budget

## Illegal moves

returned-but = vrátila { $value }: { $fault }
grew = herní pole se prodloužilo
shrank = herní pole se zkrátilo
several-marks = změnilo se více než jedno políčko
no-mark = nepřibyl žádný symbol
taken = dala svůj symbol na obsazené políčko
wrong-mark = nový symbol patří druhé straně
off-board = to políčko je mimo herní pole
no-answer = to není tah a herní pole zůstalo stejné
no-cell = to není ani herní pole, ani políčko
no-move = nezahrála žádný tah a hra pokračovala
move-not-taken = hra nepřijala platný tah hráče
move-not-seen = hra skončila předčasně, nebo tah počítače nebyl vidět
not-repeated = podruhé nezahrála stejnou hru
other-seat = začala druhá strana
absent-seat = v jejím programu počítač nikdy nehraje jako { $seat ->
        [first] první
       *[second] druhý
    }. Vyber si druhou stranu

## Why a file is refused

unreadable = { $error }. Oprav to a zkus to znovu
not-utf-8 = { $error }. Ulož soubor v kódování UTF-8
python-2 = { $error }. Kód je psaný pro Python 2, uprav ho pro Python 3
no-notebook = není to notebook Jupyteru. Ulož ho z Jupyteru znovu
missing-library = { $error }. Nainstaluj to pro tento Python, nebo zadej jiný Python pomocí --python
no-function = není v něm žádná funkce. Zadej soubor, ve kterém je tah počítače
no-such-function = funkce { $name } v něm není: obsahuje { $functions }
imports-strategy = svou strategii jen importuje
no-declared-call = žádná jeho funkce nezahraje tah, když dostane jen herní pole a symbol
no-legal-moves = { $function } nedává platné tahy: { $fault }
does-not-start = hra se nespustí: { $error }
for-two-people = hra je zřejmě pro dva lidi
no-way-to-game = přes úvodní otázky se nepodařilo dojít ke hře proti počítači
accusation-in-doubt = prohrála nebo selhala, ale { $doubt }
part-of = { $function } je možná jen částí funkce { $whole }, která potřebuje víc než herní pole a symbol
idle-search = funkce { $function } se nikdy nespustila, takže hra má možná silnější úroveň, kterou se nepodařilo vybrat
menus-unfinished = nebyl čas vyzkoušet všechny nabídky. Může pomoci větší --budget
no-move-in-time = v daném čase nezahrála žádný tah. Může pomoci větší --budget
only-doubtful = něco se pokazilo, ale možná jen kvůli způsobu spuštění: { $gap }

## How a bot is read, and why it cannot be proved unbeatable

menus-get = Aby počítač hrál jako { $seat ->
        [first] první
       *[second] druhý
    }, dostanou nabídky odpovědi { $answers }.
called-as = Žádnou hru nešlo sledovat, a tak se volá takto: { $call }.
in-place = k funkci { $function } nevede žádná nabídka, a tak hrála místo funkce { $replaced }
game-not-played = hru nešlo hrát, a tak se zkoušela jen funkce
uses = používá { $name }, takže může záviset na hodinách, souboru nebo jiných náhodných číslech
draws-as-it-loads = losuje náhodná čísla už při načítání
keeps-state = mezi tahy si pamatuje stav
own-seed = losuje náhodná čísla s vlastním semínkem (seed)
stand-in-decided = používá okno nebo vlákna způsobem, který nejde sledovat
answers-differ = na stejnou pozici odpovídá různě

## The entry tests, and the later lesson's rules

test-empty = zahraje na { $cells ->
        [one] jednom prázdném políčku
       *[other] { $cells } prázdných políčkách
    }
test-marks = hraje podle zadání x nebo o
test-last-cell = najde jediné volné políčko
test-full = na plném herním poli vyvolá výjimku
test-no-cells = na herním poli bez políček vyvolá výjimku
plays-only = hraje jen { $mark }
other-error = vyvolá { $error }, ale má to být ValueError nebo TypeError
rule-raises = { $function } vyvolá ValueError pro { $case ->
        [past-the-end] pozici za koncem
        [negative] zápornou pozici
        [taken] obsazenou pozici
       *[mark] jiný symbol než x nebo o
    }

## What a step of the exercise did

returned = vrátila { $value }
returned-nothing = nevrátila nic (None)
printed-only = vypsala { $text }, ale nevrátila nic (None)
crashed-with = spadla s chybou { $error }
stopped-with = skončila výjimkou { $error }
ended-program = ukončila celý program
asked = chtěla vstup
asked-again = zeptala se znovu
game-ended = hra skončila
game-went-on = hra pokračovala s herním polem { $board }
moved-once-more = počítač zahrál ještě jednou: { $board }
asked-for-move = zeptala se na další tah
asked-with-board = zeptala se na tvůj další tah s herním polem { $board }

## What it should have done

after-printing = { $value } po vypsání { $text }
x-has-won = vyhrály křížky
o-has-won = vyhrála kolečka
is-drawn = herní pole je plné a nikdo nevyhrál
goes-on = hra pokračuje
asks-again-because = zeptá se znovu, protože { $text } { $case ->
        [taken] je obsazená pozice
        [past-the-end] je za koncem herního pole
        [negative] je před začátkem herního pole
       *[word] není číslo
    }
then-plays = { $first }, a potom vrátí { $result }
one-more-mark = stejné herní pole s jedním novým symbolem počítače na volné pozici
game-runs = hra běží a obě strany se střídají
game-goes-on = hra pokračuje z { $board }
game-ends-at = hra skončí ve stavu { $board } ({ $ending })
one-mark-each = po tvém tahu je herní pole { $board } a počítač přidá jeden svůj symbol
you-win = vyhráváš
computer-wins = vyhrává počítač
a-draw = remíza

## How a step differs from the task

note-list = Herní pole je seznam, v zadání je to řetězec.
note-marks = Místo x, o a - píše { $x }, { $o } a { $empty }.
note-length = Herní pole má { $cells ->
        [one] 1 políčko
        [few] { $cells } políčka
       *[other] { $cells } políček
    }, v zadání jich je 20.
note-global = Herní pole má v proměnné mimo funkci.
note-tuple = Vrací herní pole spolu s něčím dalším.
note-in-place = Herní pole mění a nevrací ho.
note-position = Vrací pozici, podle zadání má vracet nové herní pole.
note-from-1 = Pozice čísluje od 1, zadání od 0.
note-word = Když { $meaning }, dává { $word }.
note-one-mark = Dívá se vždy jen na jeden symbol.
note-quits = Odpověď, která není číslo, může hru ukončit.
note-game-asks = Po některých špatných odpovědích se znovu ptá až hra.
note-only-in-game = Potřebuje víc než herní pole, a tak se zkoušela jen ve tvé hře.
note-unreached = Žádná ze zkušebních her neskončila takto: { $ending }.
note-mended = Tohle se projeví, až budou předchozí kroky správně.

## Why a step is unread

does-not-load = Soubor se nedá načíst: { $error }.
not-a-strip = Tohle vypadá jako hra na herním poli s více řádky, ale 1D piškvorky se hrají na jednom. Na počítačového hráče pro 3x3 použij noughts audit.
strip-size = Herní pole má { $cells ->
        [one] 1 políčko
        [few] { $cells } políčka
       *[other] { $cells } políček
    } a já umím zkontrolovat délky od { $least } do { $most }. V zadání je 20 políček.
cannot-call = Nepodařilo se zjistit, jak volat { $signature }. Zavolej ji ze své hry, nebo jí dej parametry podle zadání.
never-asks = { $signature } se na nic neptá. Přesuň do ní otázku na pozici.
two-people = Na tahy obou stran se ptá člověka. Nech za jednu z nich hrát počítač.
no-mark-seen = Po zadání pozice nebyl na herním poli vidět nový symbol. Měj herní pole v řetězci a pozice přijímej jako čísla.
no-move-asked = Hra se po spuštění nezeptala na tah. Spusť si ji a podívej se proč.
no-end-reached = Hra se spustila, ale nepodařilo se ji dohrát. Zrychli tah počítače a spusť kontrolu znovu.
strategy-untried = Nepodařilo se ji vyzkoušet: { $reason }. Víc ti řekne noughts audit.
unfinished = Kontrolu se nepodařilo dokončit: { $trouble }. Spusť si soubor a podívej se, kde se zastaví.

## A learner's report

exercise = 1D piškvorky
step =
    .evaluate = vyhodnot
    .move = tah
    .player_move = tah_hrace
    .pc_move = tah_pocitace
    .tictactoe_1d = piskvorky1d
own-title = { $number }. { $name } (u tebe { $own })
all-steps = Všech pět kroků
status =
    .ok = správně
    .differs = jinak
    .wrong = chyba
    .waits = čeká
    .missing = chybí
    .unread = neověřeno
no-function-for =
    .evaluate = Nenašla se funkce, která dostane herní pole a řekne, kdo vyhrál.
    .move = Nenašla se funkce, která dostane herní pole, číslo políčka a symbol a vrátí nové herní pole.
    .player_move = Nenašla se funkce, která se zeptá hráče na pozici a vrátí nové herní pole.
    .pc_move = Nenašla se funkce, která dostane herní pole a vrátí ho s tahem počítače.
    .tictactoe_1d = Nenašla se funkce, která střídá tahy hráče a počítače, dokud hra neskončí.
same-reason = Ze stejného důvodu jako krok { $step }.
waits-for = Nefunguje jen kvůli kroku { $step }. Oprav nejdřív ten.
may-wait-for = Oprav nejdřív krok { $step }: může to být kvůli němu.
spoilt-by = Tento krok je správně, ale hru může ještě pokazit krok { $step }.
all-work = Všech pět kroků funguje. Výborně! To, co tvoje hra vypisuje, se nekontroluje.
none-read = Z uvedeného důvodu nešel zkontrolovat žádný krok.
some-work = { $steps ->
        [0] Zatím nefunguje žádný z 5 kroků.
        [one] Funguje 1 krok z 5.
        [few] Fungují { $steps } kroky z 5.
       *[other] Funguje { $steps } kroků z 5.
    }
some-unread = Nepodařilo se zkontrolovat { $steps ->
        [one] 1 krok
        [few] { $steps } kroky
       *[other] { $steps } kroků
    }.
next-step = Teď se podívej na krok { $step }.
extras = Něco navíc z pozdější lekce, co zadání nevyžaduje
extra-kept = ano
extra-broken = ne

## One fault in a report

label-call = Volání
label-typed = Zadáno
label-expected = Má být
label-happened = Stalo se
label-stopped = Zastaveno
label-meaning = Význam
label-hint = Nápověda
only-enter = jen Enter
cell = { $file }, buňka { $cell }
code-stopped = Python se zastavil na řádku označeném „!“. Příčina může být i na některém dřívějším.
code-ran = Při tomto volání proběhly označené řádky.
code-ran-last = V posledním kole hry proběhly označené řádky.
step-through = Krokovat
before-line = Před řádkem { $line }
next = Další
back = Zpět
try-at-end = Vyzkoušej si to: v souboru { $file } vlož tohle za své funkce, místo případných řádků, které spouštějí hru, a soubor spusť.
try-at-top = Vyzkoušej si to: vlož tohle úplně na začátek souboru { $file } a soubor spusť.
then-type = Zadej stejné odpovědi.

## Python's errors: a name for the coach, what it means, and a hint, which is always a question

error-not-a-number = převádí na číslo text, který číslem není
    .meaning = Funkce int() dostala text, který není celé číslo.
    .hint = Jaký text se tu dostane do int() a odkud se bere?
error-fixed-text = zkouší změnit znak v řetězci
    .meaning = Hotový řetězec se nedá změnit, ani jediný jeho znak.
    .hint = Které kousky starého řetězce by potřeboval řetězec nový?
error-none = používá None jako hodnotu
    .meaning = Jedna z hodnot je tu None. To vrací funkce, která skončí bez příkazu return.
    .hint = Ze které funkce ta hodnota přišla a vrací ta funkce něco v každém případě?
error-arguments = volá funkci se špatným počtem argumentů
    .meaning = Funkce dostala víc nebo míň hodnot, než kolik jich uvádí její def.
    .hint = Čím se liší závorky tohoto volání od závorek za def?
error-index-type = používá jako pozici něco jiného než celé číslo
    .meaning = Pozice v hranatých závorkách musí být celé číslo, a tahle není.
    .hint = Jakého typu je hodnota v hranatých závorkách a kde ten typ získala?
error-no-choice = náhodně vybírá z ničeho
    .meaning = Mělo se náhodně vybírat, ale nebylo z čeho.
    .hint = Z čeho se dá na tomto herním poli vybírat?
error-index = čte za koncem herního pole
    .meaning = Kód chtěl pozici, kterou řetězec nebo seznam nemá.
    .hint = Která pozice je poslední a jakou největší může tento řádek chtít?
error-unset = čte proměnnou dřív, než má hodnotu
    .meaning = Funkce čte svou proměnnou dřív, než do ní něco přiřadila.
    .hint = Na kterém řádku proměnná dostává hodnotu a proběhl už ten řádek?
error-name = používá jméno, které není definované
    .meaning = Python v tomto místě takové jméno nezná.
    .hint = Kde to jméno definuješ nebo importuješ a je tam napsané stejně?
error-type = míchá typy, které k sobě nepatří
    .meaning = Některá hodnota má typ, který se sem nehodí, třeba text místo čísla.
    .hint = Jakého typu je každá z hodnot na tomto řádku?
error-attribute = používá metodu, kterou hodnota nemá
    .meaning = Hodnota před tečkou nemá nic, co by se jmenovalo jako slovo za tečkou.
    .hint = Jakého typu je hodnota před tečkou a co ten typ umí?
error-recursion = volá sama sebe donekonečna
    .meaning = Funkce volala sama sebe tak dlouho, až to Python vzdal.
    .hint = Co má to volání zastavit a může k tomu tady dojít?
error-module = importuje modul, který neexistuje
    .meaning = Python nenašel soubor ani knihovnu tohoto jména.
    .hint = Leží ten soubor vedle tohoto a jmenuje se přesně tak?
error-indentation = špatné odsazení
    .meaning = Mezery na začátku řádku neodpovídají okolním řádkům, a tak se ze souboru nic nespustilo.
    .hint = Do kterého bloku má řádek patřit a jak jsou odsazené ostatní řádky toho bloku?
error-syntax = syntaktická chyba
    .meaning = Python to nedokázal přečíst jako kód, a tak se ze souboru nic nespustilo.
    .hint = Jsou na tomto a předchozím řádku všechny závorky, uvozovky a dvojtečky tam, kde je Python potřebuje?
error-other = spadne
    .meaning = Python nedokázal tento řádek provést a jeho hláška říká proč.
    .hint = S jakými hodnotami řádek pracuje a která z nich tě překvapuje?

## The usual faults: a name for the coach, and a hint, which is always a question

fault-endless = nikdy neskončí
    .hint = Co se musí změnit, aby cyklus skončil, a může k tomu na tomto herním poli dojít?
fault-raises = vyvolá vlastní výjimku
    .hint = Která podmínka vede k tvému raise a má tady platit?
fault-no-return = nic nevrací
    .hint = Co dostane ten, kdo funkci zavolal, když funkce skončí touto cestou?
fault-length = mění délku herního pole
    .hint = Jak dlouhý je každý z kousků, ze kterých nové herní pole skládáš?
fault-overwrites = hraje na obsazené políčko
    .hint = Jak tvůj kód pozná, že vybraná pozice je volná?
fault-no-mark = nepřidá žádný symbol
    .hint = Kterou pozici funkce vybrala a co se stalo s herním polem, na kterém ten symbol byl?
fault-win = přehlédne výhru
    .hint = Která z tvých podmínek si má těchto tří symbolů v řadě všimnout a dojde volání až k ní?
fault-draw = přehlédne remízu
    .hint = Čím se plné herní pole liší od takového, na kterém hra pokračuje?
fault-open = špatně vyhodnotí rozehranou hru
    .hint = Která podmínka na tomto herním poli rozhodla o výsledku a na co se měla ptát?
fault-board = dává špatný výsledek
    .hint = Kde se tvůj výsledek poprvé liší od očekávaného a který řádek tu část vytvořil?
fault-taken = neodmítne obsazené políčko
    .hint = Co už na té pozici je a kdy se tam tvůj kód dívá?
fault-off-board = neodmítne číslo mimo herní pole
    .hint = Která čísla jsou pozice na herním poli a co tvůj kód udělá s ostatními?
fault-word = neodmítne odpověď, která není číslo
    .hint = Co se stane s odpovědí, když hráč napíše něco jiného než číslice?
fault-second-answer = po opakované otázce udělá chybu
    .hint = Kam se po druhé otázce dostane nová odpověď a co se vrátí?
fault-late = nechá počítač hrát po konci hry
    .hint = Po kterých tazích může hra skončit a po kterých to tvůj kód zjišťuje?
fault-no-end = pokračuje po konci hry
    .hint = Které výsledky mají hru ukončit a na které herní pole se tvůj kód dívá?
fault-early = končí příliš brzy
    .hint = Co tady hru ukončilo a jak v tu chvíli vypadá herní pole?
fault-turns = po tahu nepřibude právě jeden symbol
    .hint = Z jakého herního pole každý tah vychází a kam se ukládá jeho výsledek?

## The strategy

strategy-loses = Může prohrát v tahu č. { $number } (počítají se tahy obou stran) a dřív ji porazit nejde.
    .brief = prohraje v tahu č. { $number }
strategy-may-lose-sooner = Může prohrát v tahu č. { $number } (počítají se tahy obou stran). Možná existuje i rychlejší porážka.
    .brief = prohraje nejpozději v tahu č. { $number }
strategy-unbeatable = Nikdo ji neporazí.
    .brief = neporazitelná
strategy-breaks = V některých hrách selže, takže se nedá říct, jak je silná.
    .brief = selhává
strategy-unbeaten = Krátká zkouška žádnou porážku nenašla, ale nějaká existovat může.
    .brief = porážka nenalezena
opponent-plays = { $number }. tah: soupeř hraje na { $cell }
strategy-plays = { $number }. tah: tvoje strategie hraje na { $cell }
losing-move = Hru prohrává { $number }. tah (na pozici { $cell }): po něm si soupeř dokáže vynutit výhru.
better = { $count ->
        [one] Hru by zachránila pozice { $cells }.
       *[other] Hru by zachránila kterákoli z pozic { $cells }.
    }
no-block = { $number }. tah neblokuje trojici { $line }, ve které soupeři chybí jediný symbol.
fork = Soupeřův { $number }. tah hrozí dvěma trojicemi najednou ({ $one } a { $other }) a zablokovat jde jen jedna.
see-more = Víc ukáže

## A class at a glance

class = Třída
class-pages = Každé jméno vede na stránku, kterou můžeš dotyčnému předat. Nepotřebuje žádný další soubor a neukazuje ničí cizí práci.
heading-learner = Jméno
heading-score = body
heading-strategy = strategie
legend =
    .ok = dělá to, co říká zadání
    .differs = funguje, ale po svém
    .wrong = dává špatný výsledek, spadne nebo nikdy neskončí
    .waits = nefunguje jen kvůli některému dřívějšímu kroku
    .missing = tento krok nedělá žádná funkce
    .unread = nešlo zkontrolovat, důvod je ve zprávě
commonest-faults = Nejčastější chyby
learners = { $count ->
        [one] 1 student
        [few] { $count } studenti
       *[other] { $count } studentů
    }

## What a class has handed in

not-checked = Odevzdanou práci nelze zkontrolovat: { $cause }.
no-python = není v ní žádný soubor .py
no-python-among = není v ní žádný soubor .py, jen { $files }
too-many-files = má přes { $most } souborů .py: zadej přímo složku s úkolem
no-class = třída je složka nebo soubor .zip
zip-of-class = je to zip. Je-li v něm celá třída, přidej --class, a je-li v něm jedno řešení, rozbal ho
class-too-large = třída může mít nejvýše { $most } studentů
class-in-class = jsou v ní práce několika studentů: zadej ji jako samostatnou třídu
zip-unopened = zip nejde otevřít ({ $error })
zip-too-large = po rozbalení má přes { $megabytes } MB nebo { $files } souborů
zip-too-deep = zipy jsou do sebe vnořené ve více než { $most } úrovních
zip-leaves-folder = v zipu je položka, která by skončila mimo svou složku: { $entry }
not-a-learners = přeskakuji { $file }: vypadá jako test nebo soubor kurzu
not-reached = Kontrola byla přerušena dřív, než tuto práci dokončila. Spusť ji znovu.
check-interrupted = přerušeno, zkontrolováno { $done }
page-written = stránka je v souboru { $file }
pages-written = seznam stránek je v souboru { $file }
cannot-check = nelze zkontrolovat { $path }: { $cause }

## The exercise's page in a browser

page =
    .language-name = Čeština
    .language = Jazyk
    .title = 1D piškvorky
    .file = Soubor
    .open = Otevřít soubory
    .open-folder = Otevřít složku
    .download = Stáhnout
    .back = Dřívější práce
    .run = Spustit
    .check = Zkontrolovat
    .stop = Zastavit
    .loading = Načítám Python. Už můžeš psát.
    .keys = Tvoje práce se ukládá v tomto prohlížeči a nikam se neposílá. Můžeš sem přetáhnout soubory, zip nebo notebook. Z editoru odejdeš klávesami Esc a Tab.
    .task = Zadání
    .console = Konzole
    .report = Zpráva
    .rules = Napiš v Pythonu hru pro člověka a počítač. Herní pole je jedna řada 20 políček, uložená jako řetězec: "-" je volné políčko, "x" a "o" jsou symboly hráčů. Hráči se střídají a vyhrává ten, kdo má tři své symboly vedle sebe. Piš jednu funkci po druhé a po každé stiskni Zkontrolovat.
    .step-1 =
        vyhodnot(pole)
        Vrať "x", pokud je v poli "xxx", "o", pokud je v něm "ooo", "!", pokud je plné a nikdo nevyhrál, a "-", pokud hra pokračuje.
    .step-2 =
        tah(pole, cislo_policka, symbol)
        Vrať pole s daným symbolem na daném políčku. Políčka mají čísla 0 až 19.
    .step-3 =
        tah_hrace(pole)
        Zeptej se hráče na číslo políčka a vrať pole, kde na něm je "x". Když odpověď není číslo, je mimo pole nebo je políčko obsazené, zeptej se znovu.
    .step-4 =
        tah_pocitace(pole)
        Vrať pole s "o" na náhodně vybraném volném políčku.
    .step-5 =
        piskvorky1d()
        Začni s prázdným polem a nech oba hráče se střídat. Po každém tahu pole vypiš a zjisti, jestli hra neskončila. Na posledním řádku tuto funkci zavolej a tlačítkem Spustit si zahraj.
    .then = Až bude fungovat všech pět kroků, vymysli počítači lepší strategii. Ve zprávě uvidíš, jak se dá ta tvoje porazit.
    .line = Tvoje odpověď
    .not-run = Tlačítkem Spustit spustíš otevřený soubor.
    .run-ended = Program skončil.
    .run-failed = Program byl zastaven: { $error }
    .run-needs-window = Tento program čeká na okno nebo na klávesu. V této konzoli funguje jen input(), ale kontrola program vyzkoušet umí.
    .stuck = Tvůj program na 15 sekund uvázl v jediné operaci Pythonu, a proto byl zastaven. Nechce po něm nekonečný nebo obrovský výsledek?
    .stopped = Zastaveno.
    .failed = Python v tomto prohlížeči nemohl pokračovat ({ $error }). Tvoje práce zůstala zachována. Zkus to znovu.
    .not-loaded = Soubor { $file } se nepodařilo stáhnout. Až budeš online, stiskni Zkontrolovat.
    .not-saved = Tento prohlížeč tvou práci neukládá. Než odejdeš, stáhni si ji.
    .unread-draft = Uloženou práci nelze přečíst, možná ji uložila novější verze stránky. Nechávám ji být, takže se neukládá, co teď píšeš. Než odejdeš, stáhni si to.
    .unreadable = Soubor { $file } nelze přečíst: je poškozený, nebo jeho text není v UTF-8. Tvoje práce se nezměnila.
    .too-large = To je přes 1 MB kódu. Vyber jen soubory k tomuto úkolu. Tvoje práce se nezměnila.
    .no-python = Není v tom žádný soubor .py ani notebook. Tvoje práce se nezměnila.
    .audited = Tato hra má pole s více řádky, a tak místo pěti kroků zkouším jejího počítačového hráče. Soupeř je tu x, tvůj počítač o a políčka se počítají od 1 po řádcích.
    .not-audited = Tato hra má pole s více řádky, takže se na ni pět kroků nevztahuje. Jejího počítačového hráče se nepodařilo vyzkoušet: { $reason }
