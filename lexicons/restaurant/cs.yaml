# Restaurants, pubs and cafés in Czech. It also takes the slots and values of CS-Rest as they are
# spelt there. After a change, run:
#   sentplan build lexicons/restaurant/cs.yaml -o lexicons/restaurant/cs.xml
#
# Wordings stand best first, and no wording stands for two ratings. Questions avoid the past and
# the conditional, which would show the hearer's gender.

name: restaurant
language: cs
entity: restaurace
entity_words: [restaurace, podnik, hospoda]

relations:
  name:
    label: název
    acts:
      request: |
        Jak se restaurace jmenuje?

  type:
    label: typ podniku
    aliases: [eatType, kind]
    examples: |
      [Lucerna](name) je [hospoda](type).
    terms:
      restaurant: restaurace
      pub: hospoda
      coffee shop: kavárna
      cafe: kavárna
      wine bar: vinárna
      pizzeria: pizzerie
    acts:
      request: |
        Jaký typ podniku {hledáte|preferujete}?

  price_range:
    label: cenová kategorie
    better: low
    order:
      - cheap = low = less than £20 = levný = levná = levné = nízká
      - moderate = £20-25 = střední = průměrná
      - expensive = high = more than £30 = drahý = drahá = drahé = vysoká = vyšší
    examples: |
      [Lucerna](name) je v cenové kategorii [150 Kč](price_range).
    values: &price_levels
      [cheap, low, levný, levná, levné, nízká]: |
        [Lucerna](name) je levná.
        [Lucerna](name) má {nízké|příznivé} ceny.
        {Restaurace |}[Lucerna](name) patří do nižší cenové kategorie.
      [moderate, střední, průměrná]: |
        [Lucerna](name) je středně drahá.
        {|Restaurace }[Lucerna](name) patří do střední cenové kategorie.
        [Lucerna](name) má střední ceny.
        [Lucerna](name) má {průměrné|běžné} ceny.
        [Lucerna](name) je ve střední cenové {kategorii|skupině}.
      [expensive, high, drahý, drahá, drahé, vysoká, vyšší]: |
        [Lucerna](name) je drahá.
        [Lucerna](name) má {vysoké|vyšší} ceny.
        {Restaurace |}[Lucerna](name) patří do vyšší cenové kategorie.
      less than £20: |
        [Lucerna](name) má ceny do 20 liber.
      £20-25: |
        [Lucerna](name) má ceny od 20 do 25 liber.
      more than £30: |
        [Lucerna](name) má ceny nad 30 liber.
      [none, "?"]: |
        Nevím, jaké má [Lucerna](name) ceny.
    acts:
      request: |
        Jakou cenovou kategorii {preferujete|hledáte|si představujete}?
        V jaké cenové kategorii hledáte?
      better: |
        [Lucerna](name) je levnější než [Slavia](price_range).
        [Lucerna](name) má nižší ceny než [Slavia](price_range).
      best: |
        [Lucerna](name) je nejlevnější.
        [Lucerna](name) má nejnižší ceny.

  food:
    label: druh kuchyně
    aliases: [cuisine, food_type]
    examples: |
      [Lucerna](name) nabízí [italskou](food) kuchyni.
      [Lucerna](name) je [italská](food) restaurace.
      [Lucerna](name) {nabízí|podává} [italská](food) jídla.
      [Lucerna](name) podává [italskou](food) kuchyni.
      V [Lucerně](name) podávají [italská](food) jídla.
      [Lucerna](name) se specializuje na [italskou](food) kuchyni.
    values:
      [sushi, suši, tapas]: |
        [Lucerna](name) {nabízí|podává} {value}.
      fast food: |
        [Lucerna](name) nabízí rychlé občerstvení.
      [none, "?"]: |
        Nevím, jakou kuchyni [Lucerna](name) nabízí.
    terms:
      American: americký
      Asian: asijský
      Chinese: čínský
      Czech: český
      French: francouzský
      German: německý
      Indian: indický
      Italian: italský
      Mexican: mexický
      Turkish: turecký
      vegetarian: vegetariánský
      vegan: veganský
      English: anglický
      British: britský
      Greek: řecký
      Japanese: japonský
      Korean: korejský
      Lebanese: libanonský
      Mediterranean: středomořský
      Polish: polský
      Russian: ruský
      Slovak: slovenský
      Spanish: španělský
      Thai: thajský
      Vietnamese: vietnamský
      Hungarian: maďarský
      Ukrainian: ukrajinský
      Portuguese: portugalský
      Brazilian: brazilský
      Arabic: arabský
      African: africký
      European: evropský
      international: mezinárodní
      Irish: irský
      Georgian: gruzínský
      Balkan: balkánský
      Austrian: rakouský
      Caribbean: karibský
      Moroccan: marocký
      Nepalese: nepálský
      Peruvian: peruánský
      seafood: mořské plody
    acts:
      request: |
        Jakou kuchyni {preferujete|hledáte|si přejete}?
        Na jaké jídlo máte chuť?
        Jaký druh jídla hledáte?

  area:
    label: lokalita
    aliases: [neighbourhood, neighborhood, district]
    examples: |
      [Lucerna](name) {je|se nachází} v [Karlíně](area).
      [Lucernu](name) najdete v oblasti [Karlína](area).
      [Lucerna](name) leží v [Karlíně](area).
      [Lucerna](name) se nachází v oblasti [Karlína](area).
      [Lucernu](name) najdete v [Karlíně](area).
    values:
      riverside: |
        [Lucerna](name) {je|se nachází} u řeky.
      [none, "?"]: |
        Nevím, v jaké čtvrti se [Lucerna](name) nachází.
    terms:
      city centre: centrum
      centre: centrum
    acts:
      request: |
        Jakou {lokalitu|oblast} {preferujete|hledáte}?
        V jaké části města hledáte?

  near:
    label: přesná poloha
    examples: |
      [Lucerna](name) {je|se nachází} poblíž [Karlova mostu](near).
      [Lucerna](name) {se nachází|je} blízko [Karlova mostu](near).
      Restaurace [Lucerna](name) se nachází {poblíž|blízko} [Karlova mostu](near).
      [Lucerna](name) {se nachází|je} nedaleko [Karlova mostu](near).
      [Lucerna](name) {se nachází|leží} v blízkosti [Karlova mostu](near).
      [Lucernu](name) najdete {poblíž|nedaleko} [Karlova mostu](near).
    values:
      [none, "?"]: |
        Nevím, poblíž čeho se [Lucerna](name) nachází.
    terms:
      Charles Bridge: Karlův most
      Old Town Square: Staroměstské náměstí
      Petřín Tower: Petřínská rozhledna
      Powder Tower: Prašná brána
      Prague Castle: Pražský hrad
      TV Tower: Žižkovská televizní věž
      Wenceslas Square: Václavské náměstí
    acts:
      request: |
        Poblíž jakého místa hledáte?
        Poblíž čeho má restaurace být?

  food_quality:
    kind: rating
    label: jídlo
    words: [jídlo, kuchyně, kuchyň, pokrm, porce, oběd, večeře, chuť]
    values:
      5: |
        [Lucerna](name) má {vynikající|výborné|skvělé|znamenité} jídlo.
        [Lucerna](name) {výborně|skvěle} vaří.
        Jídlo je {vynikající|výborné}.
      4: |
        [Lucerna](name) má {velmi dobré|dobré|chutné} jídlo.
        [Lucerna](name) dobře vaří.
        Jídlo je velmi dobré.
      3: |
        [Lucerna](name) má {průměrné|ucházející|obstojné} jídlo.
        Jídlo je průměrné.
      2: |
        [Lucerna](name) má {podprůměrné|nevalné|slabší} jídlo.
        Jídlo je podprůměrné.
      1: |
        [Lucerna](name) má {velmi špatné|příšerné|otřesné} jídlo.
        Jídlo je velmi špatné.
    acts:
      request: |
        Jak moc vám záleží na kvalitě jídla?
      better: |
        [Lucerna](name) má lepší jídlo než [Slavia](food_quality).
      best: |
        [Lucerna](name) má nejlepší jídlo.

  service:
    kind: rating
    label: obsluha
    words: [obsluha, personál, číšník, servírka, servis, číšnice]
    values:
      5: |
        [Lucerna](name) má {skvělou|výbornou|bezchybnou|prvotřídní} obsluhu.
        Obsluha je {skvělá|výborná}.
      4: |
        [Lucerna](name) má {dobrou|velmi dobrou} obsluhu.
        Obsluha je velmi dobrá.
      3: |
        [Lucerna](name) má {ucházející|průměrnou|obstojnou} obsluhu.
        Obsluha je průměrná.
      2: |
        [Lucerna](name) má {slabší|podprůměrnou|nevalnou} obsluhu.
        Obsluha je podprůměrná.
      1: |
        [Lucerna](name) má {mizernou|velmi špatnou|otřesnou} obsluhu.
        Obsluha je velmi špatná.
    acts:
      request: |
        Jak moc vám záleží na obsluze?
      better: |
        [Lucerna](name) má lepší obsluhu než [Slavia](service).
      best: |
        [Lucerna](name) má nejlepší obsluhu.

  atmosphere:
    kind: rating
    label: atmosféra
    aliases: [ambience, ambiance, decor]
    words: [atmosféra, prostředí, interiér, výzdoba]
    values:
      5: |
        [Lucerna](name) má {úžasnou|skvělou|báječnou|kouzelnou} atmosféru.
        Atmosféra je {úžasná|skvělá}.
      4: |
        [Lucerna](name) má příjemnou atmosféru.
        [Lucerna](name) má {příjemné|hezké} prostředí.
        Atmosféra je příjemná.
      3: |
        [Lucerna](name) má {průměrnou|ucházející} atmosféru.
        [Lucerna](name) má obyčejné prostředí.
        Atmosféra je průměrná.
      2: |
        [Lucerna](name) má {nevalnou|podprůměrnou} atmosféru.
        [Lucerna](name) má neútulné prostředí.
        Atmosféra je nevalná.
      1: |
        [Lucerna](name) má {velmi nepříjemnou|příšernou|hroznou} atmosféru.
        Atmosféra je velmi nepříjemná.
    acts:
      request: |
        Jak moc vám záleží na atmosféře?
      better: |
        [Lucerna](name) má lepší atmosféru než [Slavia](atmosphere).
      best: |
        [Lucerna](name) má nejlepší atmosféru.

  value:
    kind: rating
    label: poměr ceny a kvality
    aliases: [value_for_money]
    words: [cena, poměr, peníze]
    values:
      5: |
        [Lucerna](name) {nabízí|má} {výborný|vynikající} poměr ceny a kvality.
      4: |
        [Lucerna](name) {nabízí|má} {dobrý|velmi dobrý} poměr ceny a kvality.
      3: |
        [Lucerna](name) {nabízí|má} {přijatelný|průměrný} poměr ceny a kvality.
      2: |
        [Lucerna](name) má {horší|nevýhodný} poměr ceny a kvality.
      1: |
        [Lucerna](name) má {velmi špatný|mizerný} poměr ceny a kvality.
    acts:
      request: |
        Jak moc vám záleží na poměru ceny a kvality?
      better: |
        [Lucerna](name) má lepší poměr ceny a kvality než [Slavia](value).
      best: |
        [Lucerna](name) má nejlepší poměr ceny a kvality.

  overall:
    kind: rating
    label: celkové hodnocení
    aliases: [overall_quality]
    words: [zážitek, dojem, návštěva]
    values:
      5: |
        [Lucerna](name) má {výborné|vynikající} celkové hodnocení.
        [Lucerna](name) je {vynikající|skvělá} restaurace.
      4: |
        [Lucerna](name) má {velmi dobré|dobré} celkové hodnocení.
        [Lucerna](name) je velmi dobrá restaurace.
      3: |
        [Lucerna](name) má průměrné celkové hodnocení.
        [Lucerna](name) je průměrná restaurace.
      2: |
        [Lucerna](name) má {podprůměrné|slabší} celkové hodnocení.
        [Lucerna](name) je podprůměrná restaurace.
      1: |
        [Lucerna](name) má velmi špatné celkové hodnocení.
        [Lucerna](name) je velmi špatná restaurace.
    acts:
      request: |
        Jaké celkové hodnocení požadujete?
      better: |
        [Lucerna](name) má lepší celkové hodnocení než [Slavia](overall).
      best: |
        [Lucerna](name) má nejlepší celkové hodnocení.

  customer_rating:
    label: hodnocení zákazníků
    aliases: [customer rating]
    better: high
    order: [low = 1 out of 5, 2 out of 5, average = 3 out of 5, 4 out of 5, high = 5 out of 5]
    examples: |
      [Lucerna](name) má zákaznické hodnocení [4](customer_rating).
    values:
      high: |
        [Lucerna](name) má vysoké hodnocení zákazníků.
      average: |
        [Lucerna](name) má průměrné hodnocení zákazníků.
      low: |
        [Lucerna](name) má nízké hodnocení zákazníků.
    terms:
      1 out of 5: {text: 1 z 5, indeclinable: yes}
      2 out of 5: {text: 2 z 5, indeclinable: yes}
      3 out of 5: {text: 3 z 5, indeclinable: yes}
      4 out of 5: {text: 4 z 5, indeclinable: yes}
      5 out of 5: {text: 5 z 5, indeclinable: yes}
    acts:
      request: |
        Jaké hodnocení zákazníků požadujete?

  good_for_meal:
    label: denní doba
    aliases: [meal]
    examples: |
      [Lucerna](name) je vhodná na [večeři](good_for_meal).
      [Lucerna](name) se hodí na [večeři](good_for_meal).
      [Lucerna](name) {podává|nabízí} [obědy|oběd](good_for_meal).
      Restaurace [Lucerna](name) se hodí na [večeři](good_for_meal).
      [Lucerna](name) je vhodná pro [večeři](good_for_meal).
      V [Lucerně](name) podávají [obědy|oběd](good_for_meal).
      [Lucerna](name) je dobrou volbou na [večeři](good_for_meal).
    values:
      [none, "?"]: |
        Nevím, pro jakou denní dobu se [Lucerna](name) hodí.
    terms:
      breakfast: snídaně
      lunch: oběd
      dinner: večeře
    acts:
      request: |
        Hledáte restauraci na snídani, brunch, oběd, nebo večeři?
        Chcete jít na snídani, brunch, oběd, nebo večeři?

  kids_allowed:
    kind: boolean
    label: vhodnost pro děti
    values:
      yes: |
        [Lucerna](name) je vhodná pro {děti|návštěvu s dětmi}.
        [Lucerna](name) {povoluje|umožňuje} vstup s dětmi.
        Restaurace [Lucerna](name) je vhodná pro děti.
        [Lucerna](name) je přístupná dětem.
        V [Lucerně](name) je povolen vstup s dětmi.
      no: |
        [Lucerna](name) není vhodná pro {děti|návštěvu s dětmi}.
        [Lucerna](name) {nepovoluje|neumožňuje} vstup s dětmi.
        Restaurace [Lucerna](name) není vhodná pro děti.
        [Lucerna](name) není přístupná dětem.
        V [Lucerně](name) není povolen vstup s dětmi.
      none: |
        Nevím, zda je [Lucerna](name) vhodná pro děti.
    acts:
      request: |
        {Půjdete|Přijdete} s dětmi?
        Hledáte restauraci vhodnou pro děti?

  family_friendly:
    kind: boolean
    label: vhodnost pro rodiny
    aliases: [familyFriendly]
    values:
      yes: |
        [Lucerna](name) je vhodná pro rodiny s dětmi.
      no: |
        [Lucerna](name) není vhodná pro rodiny s dětmi.
    acts:
      request: |
        Hledáte restauraci vhodnou pro rodiny s dětmi?

  price:
    kind: money
    unit: CZK
    label: cena
    better: low
    examples: |
      [Lucerna](name) nabízí jídla za [150 Kč](price).
      Ceny se v [Lucerně](name) pohybují kolem [150 Kč](price).
      Za jídlo zaplatíte v [Lucerně](name) [150 Kč](price).
    values: *price_levels
    acts:
      request: |
        Kolik chcete utratit?
      better: |
        [Lucerna](name) je levnější než [Slavia](price).
      best: |
        [Lucerna](name) je nejlevnější.
        [Lucerna](name) má nejnižší ceny.

  address:
    label: adresa
    aliases: [addr]
    examples: |
      [Lucerna](name) se nachází na adrese [Kaprova 36](address).
      Adresa restaurace [Lucerna](name) je [Kaprova 36](address).
      Adresa [Lucerny](name) je [Kaprova 36](address).
      [Lucernu](name) najdete na adrese [Kaprova 36](address).
      [Lucerna](name) sídlí na adrese [Kaprova 36](address).
    values:
      [none, "?"]: |
        Nevím, jakou má [Lucerna](name) adresu.
    acts:
      request: |
        Jaká je adresa?

  phone:
    label: telefonní číslo
    aliases: [phone_number, telephone]
    examples: |
      Telefonní číslo restaurace [Lucerna](name) je [222 333 444](phone).
      Telefonní číslo [Lucerny](name) je [222 333 444](phone).
    values:
      [none, "?"]: |
        Nevím, jaké má [Lucerna](name) telefonní číslo.
    acts:
      request: |
        Jaké je telefonní číslo?

  postcode:
    label: poštovní směrovací číslo
    aliases: [postal_code, zip_code]
    examples: |
      Poštovní směrovací číslo restaurace [Lucerna](name) je [110 00](postcode).
      Poštovní směrovací číslo [Lucerny](name) je [110 00](postcode).
    values:
      [none, "?"]: |
        Nevím, jaké má [Lucerna](name) poštovní směrovací číslo.
    acts:
      request: |
        Jaké je poštovní směrovací číslo?

  count:
    kind: number
    label: počet restaurací
    aliases: [choice]

acts:
  greet: |
    Dobrý den, s čím vám mohu pomoci?
    Dobrý den, jakou restauraci hledáte?
  goodbye:
    - {text: Na shledanou., fixed: true}
    - {text: Děkuji a na shledanou., fixed: true}
    - {text: Na shledanou a dobrou chuť., fixed: true}
  no_match: |
    Bohužel jsem nenašla žádnou restauraci.
    Omlouvám se, ale nenašla jsem žádné restaurace.
    Je mi líto, ale nenašla jsem žádnou restauraci.
    Bohužel tu {není žádná restaurace|nejsou žádné restaurace}.
    Nenašla jsem žádné restaurace.
    V [Karlíně](area) {bohužel |}{nejsou žádné restaurace|není žádná restaurace}.
    Poblíž [Karlova mostu](near) bohužel {nejsou žádné restaurace|není žádná restaurace}.
  only_match: |
    [Lucerna](name) je jediná restaurace.
    Omlouvám se, ale [Lucerna](name) je jediná restaurace.
    Jediná restaurace je [Lucerna](name).
    Omlouvám se, ale jediná restaurace je [Lucerna](name).
  count: |
    Našla jsem [5](count) restaurací.
    {Mám tu|V nabídce je} [5](count) restaurací.
    V [Karlíně](area) {je|jsem našla} [5](count) restaurací.
    Poblíž [Karlova mostu](near) {se nachází|jsem našla} [5](count) restaurací.
  confirm: |
    Hledáte tedy restauraci?
    Mohu se ujistit, že hledáte restauraci?
    Rozumím správně, že hledáte restauraci?
    Přejete si restauraci?
  anything_more: |
    Mohu vám pomoci s něčím dalším?
    Mohu pro vás ještě něco udělat?
    Potřebujete ještě něco?
  offer_booking: |
    Mám vám zarezervovat stůl?
    Mám vám v [Lucerně](name) zarezervovat stůl?
  booked: |
    Zarezervovala jsem vám stůl.
    Zarezervovala jsem vám stůl v [Lucerně](name).
  no_booking: |
    Stůl se bohužel nepodařilo zarezervovat.
    Stůl v [Lucerně](name) se bohužel nepodařilo zarezervovat.
