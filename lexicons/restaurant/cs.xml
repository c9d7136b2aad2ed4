<?xml version='1.0' encoding='UTF-8'?>
<lexicon format="1" name="restaurant" lang="cs">
  <ontology entity="restaurace">
    <word>restaurace</word>
    <word>podnik</word>
    <word>hospoda</word>
    <relation name="type" kind="text" label="typ podniku">
      <alias>eatType</alias>
      <alias>kind</alias>
    </relation>
    <relation name="price_range" kind="text" label="cenová kategorie" better="low">
      <level>cheap = low = less than £20 = levný = levná = levné = nízká</level>
      <level>moderate = £20-25 = střední = průměrná</level>
      <level>expensive = high = more than £30 = drahý = drahá = drahé = vysoká = vyšší</level>
    </relation>
    <relation name="food" kind="text" label="druh kuchyně">
      <alias>cuisine</alias>
      <alias>food_type</alias>
    </relation>
    <relation name="area" kind="text" label="lokalita">
      <alias>neighbourhood</alias>
      <alias>neighborhood</alias>
      <alias>district</alias>
    </relation>
    <relation name="near" kind="text" label="přesná poloha"/>
    <relation name="food_quality" kind="rating" label="jídlo" worst="1" best="5">
      <word>jídlo</word>
      <word>kuchyně</word>
      <word>kuchyň</word>
      <word>pokrm</word>
      <word>porce</word>
      <word>oběd</word>
      <word>večeře</word>
      <word>chuť</word>
    </relation>
    <relation name="service" kind="rating" label="obsluha" worst="1" best="5">
      <word>obsluha</word>
      <word>personál</word>
      <word>číšník</word>
      <word>servírka</word>
      <word>servis</word>
      <word>číšnice</word>
    </relation>
    <relation name="atmosphere" kind="rating" label="atmosféra" worst="1" best="5">
      <alias>ambience</alias>
      <alias>ambiance</alias>
      <alias>decor</alias>
      <word>atmosféra</word>
      <word>prostředí</word>
      <word>interiér</word>
      <word>výzdoba</word>
    </relation>
    <relation name="value" kind="rating" label="poměr ceny a kvality" worst="1" best="5">
      <alias>value_for_money</alias>
      <word>cena</word>
      <word>poměr</word>
      <word>peníze</word>
    </relation>
    <relation name="overall" kind="rating" label="celkové hodnocení" worst="1" best="5">
      <alias>overall_quality</alias>
      <word>zážitek</word>
      <word>dojem</word>
      <word>návštěva</word>
    </relation>
    <relation name="customer_rating" kind="text" label="hodnocení zákazníků" better="high">
      <alias>customer rating</alias>
      <level>low = 1 out of 5</level>
      <level>2 out of 5</level>
      <level>average = 3 out of 5</level>
      <level>4 out of 5</level>
      <level>high = 5 out of 5</level>
    </relation>
    <relation name="good_for_meal" kind="text" label="denní doba">
      <alias>meal</alias>
    </relation>
    <relation name="kids_allowed" kind="boolean" label="vhodnost pro děti"/>
    <relation name="family_friendly" kind="boolean" label="vhodnost pro rodiny">
      <alias>familyFriendly</alias>
    </relation>
    <relation name="price" kind="money" label="cena" better="low" unit="CZK"/>
    <relation name="address" kind="text" label="adresa">
      <alias>addr</alias>
    </relation>
    <relation name="phone" kind="text" label="telefonní číslo">
      <alias>phone_number</alias>
      <alias>telephone</alias>
    </relation>
    <relation name="postcode" kind="text" label="poštovní směrovací číslo">
      <alias>postal_code</alias>
      <alias>zip_code</alias>
    </relation>
    <relation name="count" kind="number" label="počet restaurací">
      <alias>choice</alias>
    </relation>
  </ontology>
  <term relation="type" value="restaurant" text="restaurace"/>
  <term relation="type" value="pub" text="hospoda"/>
  <term relation="type" value="coffee shop" text="kavárna"/>
  <term relation="type" value="cafe" text="kavárna"/>
  <term relation="type" value="wine bar" text="vinárna"/>
  <term relation="type" value="pizzeria" text="pizzerie"/>
  <term relation="food" value="American" text="americký"/>
  <term relation="food" value="Asian" text="asijský"/>
  <term relation="food" value="Chinese" text="čínský"/>
  <term relation="food" value="Czech" text="český"/>
  <term relation="food" value="French" text="francouzský"/>
  <term relation="food" value="German" text="německý"/>
  <term relation="food" value="Indian" text="indický"/>
  <term relation="food" value="Italian" text="italský"/>
  <term relation="food" value="Mexican" text="mexický"/>
  <term relation="food" value="Turkish" text="turecký"/>
  <term relation="food" value="vegetarian" text="vegetariánský"/>
  <term relation="food" value="vegan" text="veganský"/>
  <term relation="food" value="English" text="anglický"/>
  <term relation="food" value="British" text="britský"/>
  <term relation="food" value="Greek" text="řecký"/>
  <term relation="food" value="Japanese" text="japonský"/>
  <term relation="food" value="Korean" text="korejský"/>
  <term relation="food" value="Lebanese" text="libanonský"/>
  <term relation="food" value="Mediterranean" text="středomořský"/>
  <term relation="food" value="Polish" text="polský"/>
  <term relation="food" value="Russian" text="ruský"/>
  <term relation="food" value="Slovak" text="slovenský"/>
  <term relation="food" value="Spanish" text="španělský"/>
  <term relation="food" value="Thai" text="thajský"/>
  <term relation="food" value="Vietnamese" text="vietnamský"/>
  <term relation="food" value="Hungarian" text="maďarský"/>
  <term relation="food" value="Ukrainian" text="ukrajinský"/>
  <term relation="food" value="Portuguese" text="portugalský"/>
  <term relation="food" value="Brazilian" text="brazilský"/>
  <term relation="food" value="Arabic" text="arabský"/>
  <term relation="food" value="African" text="africký"/>
  <term relation="food" value="European" text="evropský"/>
  <term relation="food" value="international" text="mezinárodní"/>
  <term relation="food" value="Irish" text="irský"/>
  <term relation="food" value="Georgian" text="gruzínský"/>
  <term relation="food" value="Balkan" text="balkánský"/>
  <term relation="food" value="Austrian" text="rakouský"/>
  <term relation="food" value="Caribbean" text="karibský"/>
  <term relation="food" value="Moroccan" text="marocký"/>
  <term relation="food" value="Nepalese" text="nepálský"/>
  <term relation="food" value="Peruvian" text="peruánský"/>
  <term relation="food" value="seafood" text="mořské plody"/>
  <term relation="area" value="city centre" text="centrum"/>
  <term relation="area" value="centre" text="centrum"/>
  <term relation="near" value="Charles Bridge" text="Karlův most"/>
  <term relation="near" value="Old Town Square" text="Staroměstské náměstí"/>
  <term relation="near" value="Petřín Tower" text="Petřínská rozhledna"/>
  <term relation="near" value="Powder Tower" text="Prašná brána"/>
  <term relation="near" value="Prague Castle" text="Pražský hrad"/>
  <term relation="near" value="TV Tower" text="Žižkovská televizní věž"/>
  <term relation="near" value="Wenceslas Square" text="Václavské náměstí"/>
  <term relation="customer_rating" value="1 out of 5" text="1 z 5" indeclinable="true"/>
  <term relation="customer_rating" value="2 out of 5" text="2 z 5" indeclinable="true"/>
  <term relation="customer_rating" value="3 out of 5" text="3 z 5" indeclinable="true"/>
  <term relation="customer_rating" value="4 out of 5" text="4 z 5" indeclinable="true"/>
  <term relation="customer_rating" value="5 out of 5" text="5 z 5" indeclinable="true"/>
  <term relation="good_for_meal" value="breakfast" text="snídaně"/>
  <term relation="good_for_meal" value="lunch" text="oběd"/>
  <term relation="good_for_meal" value="dinner" text="večeře"/>
  <entry act="request">
    <text>Jak se restaurace jmenuje?</text>
    <fact relation="name" value="?"/>
    <tree>(root "jmenovat se" VERB Question=Yes (advmod jak ADV PronType=Int #0) (nsubj restaurace NOUN) *)</tree>
  </entry>
  <entry>
    <text>[Lucerna](name) je [hospoda](type).</text>
    <fact relation="type" slot="1"/>
    <tree>(root být VERB (nsubj $0 PROPN) * (pred $1 NOUN #0))</tree>
    <sample>Lucerna</sample>
    <sample>hospoda</sample>
  </entry>
  <entry act="request">
    <text>Jaký typ podniku hledáte?</text>
    <fact relation="type" value="?"/>
    <tree>(root hledat VERB Question=Yes (obj typ NOUN #0 (det jaký DET PronType=Int) * (nmod podnik NOUN)) (nsubj "" PRON Person=2|PronType=Prs) *)</tree>
  </entry>
  <entry act="request">
    <text>Jaký typ podniku preferujete?</text>
    <fact relation="type" value="?"/>
    <tree>(root preferovat VERB Question=Yes (obj typ NOUN #0 (det jaký DET PronType=Int) * (nmod podnik NOUN)) (nsubj "" PRON Person=2|PronType=Prs) *)</tree>
  </entry>
  <entry>
    <text>[Lucerna](name) je v cenové kategorii [150 Kč](price_range).</text>
    <fact relation="price_range" slot="1"/>
    <tree>(root být VERB (nsubj $0 PROPN) * (pred $1 PROPN #0 (obl kategorie NOUN (case v ADP) (amod cenový ADJ) *) *))</tree>
    <sample>Lucerna</sample>
    <sample>150 Kč</sample>
  </entry>
  <entry act="request">
    <text>Jakou cenovou kategorii preferujete?</text>
    <fact relation="price_range" value="?"/>
    <tree>(root preferovat VERB Question=Yes (obj kategorie NOUN #0 (det jaký DET PronType=Int) (amod cenový ADJ #0) *) (nsubj "" PRON Person=2|PronType=Prs) *)</tree>
  </entry>
  <entry act="request">
    <text>Jakou cenovou kategorii hledáte?</text>
    <fact relation="price_range" value="?"/>
    <tree>(root hledat VERB Question=Yes (obj kategorie NOUN #0 (det jaký DET PronType=Int) (amod cenový ADJ #0) *) (nsubj "" PRON Person=2|PronType=Prs) *)</tree>
  </entry>
  <entry act="request">
    <text>Jakou cenovou kategorii si představujete?</text>
    <fact relation="price_range" value="?"/>
    <tree>(root "představovat si" VERB Question=Yes (obj kategorie NOUN #0 (det jaký DET PronType=Int) (amod cenový ADJ #0) *) (nsubj "" PRON Person=2|PronType=Prs) *)</tree>
  </entry>
  <entry act="request">
    <text>V jaké cenové kategorii hledáte?</text>
    <fact relation="price_range" value="?"/>
    <tree>(root hledat VERB Question=Yes (obl kategorie NOUN #0 (case v ADP) (det jaký DET PronType=Int) (amod cenový ADJ #0) *) (nsubj "" PRON Person=2|PronType=Prs) *)</tree>
  </entry>
  <entry act="better">
    <text>[Lucerna](name) je levnější než [Slavia](price_range).</text>
    <fact relation="price_range" slot="1"/>
    <tree>(root být VERB (nsubj $0 PROPN) * (pred levný ADJ Degree=Cmp (obl $1 PROPN #0 (case než ADP) *)))</tree>
    <sample>Lucerna</sample>
    <sample>Slavia</sample>
  </entry>
  <entry act="better">
    <text>[Lucerna](name) má nižší ceny než [Slavia](price_range).</text>
    <fact relation="price_range" slot="1"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur (amod nízký ADJ Degree=Cmp) *) (obl $1 PROPN #0 (case než ADP) *))</tree>
    <sample>Lucerna</sample>
    <sample>Slavia</sample>
  </entry>
  <entry act="best">
    <text>[Lucerna](name) je nejlevnější.</text>
    <fact relation="price_range" boolean="true"/>
    <tree>(root být VERB (nsubj $0 PROPN) * (pred levný ADJ Degree=Sup #0))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry act="best">
    <text>[Lucerna](name) má nejnižší ceny.</text>
    <fact relation="price_range" boolean="true"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0 (amod nízký ADJ Degree=Sup #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) je levná.</text>
    <fact relation="price_range" value="cheap"/>
    <tree>(root být VERB (nsubj $0 PROPN) * (pred levný ADJ #0))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má nízké ceny.</text>
    <fact relation="price_range" value="cheap"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0 (amod nízký ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má příznivé ceny.</text>
    <fact relation="price_range" value="cheap"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0 (amod příznivý ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>Restaurace [Lucerna](name) patří do nižší cenové kategorie.</text>
    <fact relation="price_range" value="cheap"/>
    <tree>(root patřit VERB (nsubj $0 PROPN (clf restaurace NOUN) *) * (obl kategorie NOUN #0 (case do ADP) (amod nízký ADJ Degree=Cmp #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) patří do nižší cenové kategorie.</text>
    <fact relation="price_range" value="cheap"/>
    <tree>(root patřit VERB (nsubj $0 PROPN) * (obl kategorie NOUN #0 (case do ADP) (amod nízký ADJ Degree=Cmp #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) je levná.</text>
    <fact relation="price_range" value="low"/>
    <tree>(root být VERB (nsubj $0 PROPN) * (pred levný ADJ #0))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má nízké ceny.</text>
    <fact relation="price_range" value="low"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0 (amod nízký ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má příznivé ceny.</text>
    <fact relation="price_range" value="low"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0 (amod příznivý ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>Restaurace [Lucerna](name) patří do nižší cenové kategorie.</text>
    <fact relation="price_range" value="low"/>
    <tree>(root patřit VERB (nsubj $0 PROPN (clf restaurace NOUN) *) * (obl kategorie NOUN #0 (case do ADP) (amod nízký ADJ Degree=Cmp #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) patří do nižší cenové kategorie.</text>
    <fact relation="price_range" value="low"/>
    <tree>(root patřit VERB (nsubj $0 PROPN) * (obl kategorie NOUN #0 (case do ADP) (amod nízký ADJ Degree=Cmp #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) je levná.</text>
    <fact relation="price_range" value="levný"/>
    <tree>(root být VERB (nsubj $0 PROPN) * (pred levný ADJ #0))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má nízké ceny.</text>
    <fact relation="price_range" value="levný"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0 (amod nízký ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má příznivé ceny.</text>
    <fact relation="price_range" value="levný"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0 (amod příznivý ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>Restaurace [Lucerna](name) patří do nižší cenové kategorie.</text>
    <fact relation="price_range" value="levný"/>
    <tree>(root patřit VERB (nsubj $0 PROPN (clf restaurace NOUN) *) * (obl kategorie NOUN #0 (case do ADP) (amod nízký ADJ Degree=Cmp #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) patří do nižší cenové kategorie.</text>
    <fact relation="price_range" value="levný"/>
    <tree>(root patřit VERB (nsubj $0 PROPN) * (obl kategorie NOUN #0 (case do ADP) (amod nízký ADJ Degree=Cmp #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) je levná.</text>
    <fact relation="price_range" value="levná"/>
    <tree>(root být VERB (nsubj $0 PROPN) * (pred levný ADJ #0))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má nízké ceny.</text>
    <fact relation="price_range" value="levná"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0 (amod nízký ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má příznivé ceny.</text>
    <fact relation="price_range" value="levná"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0 (amod příznivý ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>Restaurace [Lucerna](name) patří do nižší cenové kategorie.</text>
    <fact relation="price_range" value="levná"/>
    <tree>(root patřit VERB (nsubj $0 PROPN (clf restaurace NOUN) *) * (obl kategorie NOUN #0 (case do ADP) (amod nízký ADJ Degree=Cmp #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) patří do nižší cenové kategorie.</text>
    <fact relation="price_range" value="levná"/>
    <tree>(root patřit VERB (nsubj $0 PROPN) * (obl kategorie NOUN #0 (case do ADP) (amod nízký ADJ Degree=Cmp #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) je levná.</text>
    <fact relation="price_range" value="levné"/>
    <tree>(root být VERB (nsubj $0 PROPN) * (pred levný ADJ #0))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má nízké ceny.</text>
    <fact relation="price_range" value="levné"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0 (amod nízký ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má příznivé ceny.</text>
    <fact relation="price_range" value="levné"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0 (amod příznivý ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>Restaurace [Lucerna](name) patří do nižší cenové kategorie.</text>
    <fact relation="price_range" value="levné"/>
    <tree>(root patřit VERB (nsubj $0 PROPN (clf restaurace NOUN) *) * (obl kategorie NOUN #0 (case do ADP) (amod nízký ADJ Degree=Cmp #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) patří do nižší cenové kategorie.</text>
    <fact relation="price_range" value="levné"/>
    <tree>(root patřit VERB (nsubj $0 PROPN) * (obl kategorie NOUN #0 (case do ADP) (amod nízký ADJ Degree=Cmp #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) je levná.</text>
    <fact relation="price_range" value="nízká"/>
    <tree>(root být VERB (nsubj $0 PROPN) * (pred levný ADJ #0))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má nízké ceny.</text>
    <fact relation="price_range" value="nízká"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0 (amod nízký ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má příznivé ceny.</text>
    <fact relation="price_range" value="nízká"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0 (amod příznivý ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>Restaurace [Lucerna](name) patří do nižší cenové kategorie.</text>
    <fact relation="price_range" value="nízká"/>
    <tree>(root patřit VERB (nsubj $0 PROPN (clf restaurace NOUN) *) * (obl kategorie NOUN #0 (case do ADP) (amod nízký ADJ Degree=Cmp #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) patří do nižší cenové kategorie.</text>
    <fact relation="price_range" value="nízká"/>
    <tree>(root patřit VERB (nsubj $0 PROPN) * (obl kategorie NOUN #0 (case do ADP) (amod nízký ADJ Degree=Cmp #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) je středně drahá.</text>
    <fact relation="price_range" value="moderate"/>
    <tree>(root být VERB (nsubj $0 PROPN) * (pred drahý ADJ #0 (advmod středně ADV #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) patří do střední cenové kategorie.</text>
    <fact relation="price_range" value="moderate"/>
    <tree>(root patřit VERB (nsubj $0 PROPN) * (obl kategorie NOUN #0 (case do ADP) (amod střední ADJ #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>Restaurace [Lucerna](name) patří do střední cenové kategorie.</text>
    <fact relation="price_range" value="moderate"/>
    <tree>(root patřit VERB (nsubj $0 PROPN (clf restaurace NOUN) *) * (obl kategorie NOUN #0 (case do ADP) (amod střední ADJ #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má střední ceny.</text>
    <fact relation="price_range" value="moderate"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0 (amod střední ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má průměrné ceny.</text>
    <fact relation="price_range" value="moderate"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0 (amod průměrný ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má běžné ceny.</text>
    <fact relation="price_range" value="moderate"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0 (amod běžný ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) je ve střední cenové kategorii.</text>
    <fact relation="price_range" value="moderate"/>
    <tree>(root být VERB (nsubj $0 PROPN) * (obl kategorie NOUN #0 (case v ADP) (amod střední ADJ #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) je ve střední cenové skupině.</text>
    <fact relation="price_range" value="moderate"/>
    <tree>(root být VERB (nsubj $0 PROPN) * (obl skupina NOUN #0 (case v ADP) (amod střední ADJ #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) je středně drahá.</text>
    <fact relation="price_range" value="střední"/>
    <tree>(root být VERB (nsubj $0 PROPN) * (pred drahý ADJ #0 (advmod středně ADV #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) patří do střední cenové kategorie.</text>
    <fact relation="price_range" value="střední"/>
    <tree>(root patřit VERB (nsubj $0 PROPN) * (obl kategorie NOUN #0 (case do ADP) (amod střední ADJ #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>Restaurace [Lucerna](name) patří do střední cenové kategorie.</text>
    <fact relation="price_range" value="střední"/>
    <tree>(root patřit VERB (nsubj $0 PROPN (clf restaurace NOUN) *) * (obl kategorie NOUN #0 (case do ADP) (amod střední ADJ #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má střední ceny.</text>
    <fact relation="price_range" value="střední"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0 (amod střední ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má průměrné ceny.</text>
    <fact relation="price_range" value="střední"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0 (amod průměrný ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má běžné ceny.</text>
    <fact relation="price_range" value="střední"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0 (amod běžný ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) je ve střední cenové kategorii.</text>
    <fact relation="price_range" value="střední"/>
    <tree>(root být VERB (nsubj $0 PROPN) * (obl kategorie NOUN #0 (case v ADP) (amod střední ADJ #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) je ve střední cenové skupině.</text>
    <fact relation="price_range" value="střední"/>
    <tree>(root být VERB (nsubj $0 PROPN) * (obl skupina NOUN #0 (case v ADP) (amod střední ADJ #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) je středně drahá.</text>
    <fact relation="price_range" value="průměrná"/>
    <tree>(root být VERB (nsubj $0 PROPN) * (pred drahý ADJ #0 (advmod středně ADV #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) patří do střední cenové kategorie.</text>
    <fact relation="price_range" value="průměrná"/>
    <tree>(root patřit VERB (nsubj $0 PROPN) * (obl kategorie NOUN #0 (case do ADP) (amod střední ADJ #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>Restaurace [Lucerna](name) patří do střední cenové kategorie.</text>
    <fact relation="price_range" value="průměrná"/>
    <tree>(root patřit VERB (nsubj $0 PROPN (clf restaurace NOUN) *) * (obl kategorie NOUN #0 (case do ADP) (amod střední ADJ #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má střední ceny.</text>
    <fact relation="price_range" value="průměrná"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0 (amod střední ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má průměrné ceny.</text>
    <fact relation="price_range" value="průměrná"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0 (amod průměrný ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má běžné ceny.</text>
    <fact relation="price_range" value="průměrná"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0 (amod běžný ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) je ve střední cenové kategorii.</text>
    <fact relation="price_range" value="průměrná"/>
    <tree>(root být VERB (nsubj $0 PROPN) * (obl kategorie NOUN #0 (case v ADP) (amod střední ADJ #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) je ve střední cenové skupině.</text>
    <fact relation="price_range" value="průměrná"/>
    <tree>(root být VERB (nsubj $0 PROPN) * (obl skupina NOUN #0 (case v ADP) (amod střední ADJ #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) je drahá.</text>
    <fact relation="price_range" value="expensive"/>
    <tree>(root být VERB (nsubj $0 PROPN) * (pred drahý ADJ #0))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má vysoké ceny.</text>
    <fact relation="price_range" value="expensive"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0 (amod vysoký ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má vyšší ceny.</text>
    <fact relation="price_range" value="expensive"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0 (amod vysoký ADJ Degree=Cmp #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>Restaurace [Lucerna](name) patří do vyšší cenové kategorie.</text>
    <fact relation="price_range" value="expensive"/>
    <tree>(root patřit VERB (nsubj $0 PROPN (clf restaurace NOUN) *) * (obl kategorie NOUN #0 (case do ADP) (amod vysoký ADJ Degree=Cmp #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) patří do vyšší cenové kategorie.</text>
    <fact relation="price_range" value="expensive"/>
    <tree>(root patřit VERB (nsubj $0 PROPN) * (obl kategorie NOUN #0 (case do ADP) (amod vysoký ADJ Degree=Cmp #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) je drahá.</text>
    <fact relation="price_range" value="high"/>
    <tree>(root být VERB (nsubj $0 PROPN) * (pred drahý ADJ #0))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má vysoké ceny.</text>
    <fact relation="price_range" value="high"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0 (amod vysoký ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má vyšší ceny.</text>
    <fact relation="price_range" value="high"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0 (amod vysoký ADJ Degree=Cmp #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>Restaurace [Lucerna](name) patří do vyšší cenové kategorie.</text>
    <fact relation="price_range" value="high"/>
    <tree>(root patřit VERB (nsubj $0 PROPN (clf restaurace NOUN) *) * (obl kategorie NOUN #0 (case do ADP) (amod vysoký ADJ Degree=Cmp #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) patří do vyšší cenové kategorie.</text>
    <fact relation="price_range" value="high"/>
    <tree>(root patřit VERB (nsubj $0 PROPN) * (obl kategorie NOUN #0 (case do ADP) (amod vysoký ADJ Degree=Cmp #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) je drahá.</text>
    <fact relation="price_range" value="drahý"/>
    <tree>(root být VERB (nsubj $0 PROPN) * (pred drahý ADJ #0))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má vysoké ceny.</text>
    <fact relation="price_range" value="drahý"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0 (amod vysoký ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má vyšší ceny.</text>
    <fact relation="price_range" value="drahý"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0 (amod vysoký ADJ Degree=Cmp #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>Restaurace [Lucerna](name) patří do vyšší cenové kategorie.</text>
    <fact relation="price_range" value="drahý"/>
    <tree>(root patřit VERB (nsubj $0 PROPN (clf restaurace NOUN) *) * (obl kategorie NOUN #0 (case do ADP) (amod vysoký ADJ Degree=Cmp #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) patří do vyšší cenové kategorie.</text>
    <fact relation="price_range" value="drahý"/>
    <tree>(root patřit VERB (nsubj $0 PROPN) * (obl kategorie NOUN #0 (case do ADP) (amod vysoký ADJ Degree=Cmp #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) je drahá.</text>
    <fact relation="price_range" value="drahá"/>
    <tree>(root být VERB (nsubj $0 PROPN) * (pred drahý ADJ #0))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má vysoké ceny.</text>
    <fact relation="price_range" value="drahá"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0 (amod vysoký ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má vyšší ceny.</text>
    <fact relation="price_range" value="drahá"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0 (amod vysoký ADJ Degree=Cmp #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>Restaurace [Lucerna](name) patří do vyšší cenové kategorie.</text>
    <fact relation="price_range" value="drahá"/>
    <tree>(root patřit VERB (nsubj $0 PROPN (clf restaurace NOUN) *) * (obl kategorie NOUN #0 (case do ADP) (amod vysoký ADJ Degree=Cmp #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) patří do vyšší cenové kategorie.</text>
    <fact relation="price_range" value="drahá"/>
    <tree>(root patřit VERB (nsubj $0 PROPN) * (obl kategorie NOUN #0 (case do ADP) (amod vysoký ADJ Degree=Cmp #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) je drahá.</text>
    <fact relation="price_range" value="drahé"/>
    <tree>(root být VERB (nsubj $0 PROPN) * (pred drahý ADJ #0))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má vysoké ceny.</text>
    <fact relation="price_range" value="drahé"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0 (amod vysoký ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má vyšší ceny.</text>
    <fact relation="price_range" value="drahé"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0 (amod vysoký ADJ Degree=Cmp #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>Restaurace [Lucerna](name) patří do vyšší cenové kategorie.</text>
    <fact relation="price_range" value="drahé"/>
    <tree>(root patřit VERB (nsubj $0 PROPN (clf restaurace NOUN) *) * (obl kategorie NOUN #0 (case do ADP) (amod vysoký ADJ Degree=Cmp #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) patří do vyšší cenové kategorie.</text>
    <fact relation="price_range" value="drahé"/>
    <tree>(root patřit VERB (nsubj $0 PROPN) * (obl kategorie NOUN #0 (case do ADP) (amod vysoký ADJ Degree=Cmp #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) je drahá.</text>
    <fact relation="price_range" value="vysoká"/>
    <tree>(root být VERB (nsubj $0 PROPN) * (pred drahý ADJ #0))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má vysoké ceny.</text>
    <fact relation="price_range" value="vysoká"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0 (amod vysoký ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má vyšší ceny.</text>
    <fact relation="price_range" value="vysoká"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0 (amod vysoký ADJ Degree=Cmp #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>Restaurace [Lucerna](name) patří do vyšší cenové kategorie.</text>
    <fact relation="price_range" value="vysoká"/>
    <tree>(root patřit VERB (nsubj $0 PROPN (clf restaurace NOUN) *) * (obl kategorie NOUN #0 (case do ADP) (amod vysoký ADJ Degree=Cmp #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) patří do vyšší cenové kategorie.</text>
    <fact relation="price_range" value="vysoká"/>
    <tree>(root patřit VERB (nsubj $0 PROPN) * (obl kategorie NOUN #0 (case do ADP) (amod vysoký ADJ Degree=Cmp #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) je drahá.</text>
    <fact relation="price_range" value="vyšší"/>
    <tree>(root být VERB (nsubj $0 PROPN) * (pred drahý ADJ #0))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má vysoké ceny.</text>
    <fact relation="price_range" value="vyšší"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0 (amod vysoký ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má vyšší ceny.</text>
    <fact relation="price_range" value="vyšší"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0 (amod vysoký ADJ Degree=Cmp #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>Restaurace [Lucerna](name) patří do vyšší cenové kategorie.</text>
    <fact relation="price_range" value="vyšší"/>
    <tree>(root patřit VERB (nsubj $0 PROPN (clf restaurace NOUN) *) * (obl kategorie NOUN #0 (case do ADP) (amod vysoký ADJ Degree=Cmp #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) patří do vyšší cenové kategorie.</text>
    <fact relation="price_range" value="vyšší"/>
    <tree>(root patřit VERB (nsubj $0 PROPN) * (obl kategorie NOUN #0 (case do ADP) (amod vysoký ADJ Degree=Cmp #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má ceny do 20 liber.</text>
    <fact relation="price_range" value="less than £20"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0) (obl libra NOUN #0 (case do ADP) (nummod 20 NUM #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má ceny od 20 do 25 liber.</text>
    <fact relation="price_range" value="£20-25"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0) (obl 20 NUM #0 (case od ADP) *) (obl libra NOUN #0 (case do ADP) (nummod 25 NUM #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má ceny nad 30 liber.</text>
    <fact relation="price_range" value="more than £30"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0) (obl libra NOUN Case=Acc #0 (case nad ADP) (nummod:gov 30 NUM #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>Nevím, jaké má [Lucerna](name) ceny.</text>
    <fact relation="price_range" value="none"/>
    <tree>(root vědět VERB Polarity=Neg #0 (nsubj "" PRON Number=Sing|Person=1|PronType=Prs) * (ccomp mít VERB #0 (obj jaký DET Animacy=Inan|Gender=Masc|Number=Plur|PronType=Int) * (nsubj $0 PROPN) (obj cena NOUN Number=Plur #0)))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>Nevím, jaké má [Lucerna](name) ceny.</text>
    <fact relation="price_range" value="?"/>
    <tree>(root vědět VERB Polarity=Neg #0 (nsubj "" PRON Number=Sing|Person=1|PronType=Prs) * (ccomp mít VERB #0 (obj jaký DET Animacy=Inan|Gender=Masc|Number=Plur|PronType=Int) * (nsubj $0 PROPN) (obj cena NOUN Number=Plur #0)))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) nabízí [italskou](food) kuchyni.</text>
    <fact relation="food" slot="1"/>
    <tree>(root nabízet VERB (nsubj $0 PROPN) * (obj kuchyně NOUN (amod $1 ADJ #0) *))</tree>
    <sample>Lucerna</sample>
    <sample>italská</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) je [italská](food) restaurace.</text>
    <fact relation="food" slot="1"/>
    <tree>(root být VERB (nsubj $0 PROPN) * (pred restaurace NOUN (amod $1 ADJ #0) *))</tree>
    <sample>Lucerna</sample>
    <sample>italská</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) nabízí [italská](food) jídla.</text>
    <fact relation="food" slot="1"/>
    <tree>(root nabízet VERB (nsubj $0 PROPN) * (obj jídlo NOUN Number=Plur (amod $1 ADJ #0) *))</tree>
    <sample>Lucerna</sample>
    <sample>italská</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) podává [italská](food) jídla.</text>
    <fact relation="food" slot="1"/>
    <tree>(root podávat VERB (nsubj $0 PROPN) * (obj jídlo NOUN Number=Plur (amod $1 ADJ #0) *))</tree>
    <sample>Lucerna</sample>
    <sample>italská</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) podává [italskou](food) kuchyni.</text>
    <fact relation="food" slot="1"/>
    <tree>(root podávat VERB (nsubj $0 PROPN) * (obj kuchyně NOUN (amod $1 ADJ #0) *))</tree>
    <sample>Lucerna</sample>
    <sample>italská</sample>
  </entry>
  <entry>
    <text>V [Lucerně](name) podávají [italská](food) jídla.</text>
    <fact relation="food" slot="1"/>
    <tree>(root podávat VERB (obl $0 PROPN (case v ADP) *) (nsubj "" PRON Number=Plur|Person=3|PronType=Prs) * (obj jídlo NOUN Number=Plur (amod $1 ADJ #0) *))</tree>
    <sample>Lucerna</sample>
    <sample>italská</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) se specializuje na [italskou](food) kuchyni.</text>
    <fact relation="food" slot="1"/>
    <tree>(root "specializovat se" VERB (nsubj $0 PROPN) * (obl kuchyně NOUN Case=Acc (case na ADP) (amod $1 ADJ #0) *))</tree>
    <sample>Lucerna</sample>
    <sample>italská</sample>
  </entry>
  <entry act="request">
    <text>Jakou kuchyni preferujete?</text>
    <fact relation="food" value="?"/>
    <tree>(root preferovat VERB Question=Yes (obj kuchyně NOUN #0 (det jaký DET PronType=Int) *) (nsubj "" PRON Person=2|PronType=Prs) *)</tree>
  </entry>
  <entry act="request">
    <text>Jakou kuchyni hledáte?</text>
    <fact relation="food" value="?"/>
    <tree>(root hledat VERB Question=Yes (obj kuchyně NOUN #0 (det jaký DET PronType=Int) *) (nsubj "" PRON Person=2|PronType=Prs) *)</tree>
  </entry>
  <entry act="request">
    <text>Jakou kuchyni si přejete?</text>
    <fact relation="food" value="?"/>
    <tree>(root "přát si" VERB Question=Yes (obj kuchyně NOUN #0 (det jaký DET PronType=Int) *) (nsubj "" PRON Person=2|PronType=Prs) *)</tree>
  </entry>
  <entry act="request">
    <text>Na jaké jídlo máte chuť?</text>
    <fact relation="food" value="?"/>
    <tree>(root mít VERB Question=Yes (obl jídlo NOUN Case=Acc #0 (case na ADP) (det jaký DET PronType=Int) *) (nsubj "" PRON Person=2|PronType=Prs) * (obj chuť NOUN #0))</tree>
  </entry>
  <entry act="request">
    <text>Jaký druh jídla hledáte?</text>
    <fact relation="food" value="?"/>
    <tree>(root hledat VERB Question=Yes (obj druh NOUN #0 (det jaký DET PronType=Int) * (nmod jídlo NOUN #0)) (nsubj "" PRON Person=2|PronType=Prs) *)</tree>
  </entry>
  <entry>
    <text>[Lucerna](name) nabízí sushi.</text>
    <fact relation="food" value="sushi"/>
    <tree>(root nabízet VERB (nsubj $0 PROPN) * (obj sushi NOUN #0))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) podává sushi.</text>
    <fact relation="food" value="sushi"/>
    <tree>(root podávat VERB (nsubj $0 PROPN) * (obj sushi NOUN #0))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) nabízí suši.</text>
    <fact relation="food" value="suši"/>
    <tree>(root nabízet VERB (nsubj $0 PROPN) * (obj suši NOUN #0))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) podává suši.</text>
    <fact relation="food" value="suši"/>
    <tree>(root podávat VERB (nsubj $0 PROPN) * (obj suši NOUN #0))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) nabízí tapas.</text>
    <fact relation="food" value="tapas"/>
    <tree>(root nabízet VERB (nsubj $0 PROPN) * (obj tapas NOUN #0))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) podává tapas.</text>
    <fact relation="food" value="tapas"/>
    <tree>(root podávat VERB (nsubj $0 PROPN) * (obj tapas NOUN #0))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) nabízí rychlé občerstvení.</text>
    <fact relation="food" value="fast food"/>
    <tree>(root nabízet VERB (nsubj $0 PROPN) * (obj občerstvení NOUN #0 (amod rychlý ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>Nevím, jakou kuchyni [Lucerna](name) nabízí.</text>
    <fact relation="food" value="none"/>
    <tree>(root vědět VERB Polarity=Neg #0 (nsubj "" PRON Number=Sing|Person=1|PronType=Prs) * (ccomp nabízet VERB #0 (obj kuchyně NOUN #0 (det jaký DET PronType=Int) *) (nsubj $0 PROPN) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>Nevím, jakou kuchyni [Lucerna](name) nabízí.</text>
    <fact relation="food" value="?"/>
    <tree>(root vědět VERB Polarity=Neg #0 (nsubj "" PRON Number=Sing|Person=1|PronType=Prs) * (ccomp nabízet VERB #0 (obj kuchyně NOUN #0 (det jaký DET PronType=Int) *) (nsubj $0 PROPN) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) je v [Karlíně](area).</text>
    <fact relation="area" slot="1"/>
    <tree>(root být VERB (nsubj $0 PROPN) * (obl $1 PROPN #0 (case v ADP) *))</tree>
    <sample>Lucerna</sample>
    <sample>Karlín</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) se nachází v [Karlíně](area).</text>
    <fact relation="area" slot="1"/>
    <tree>(root "nacházet se" VERB (nsubj $0 PROPN) * (obl $1 PROPN #0 (case v ADP) *))</tree>
    <sample>Lucerna</sample>
    <sample>Karlín</sample>
  </entry>
  <entry>
    <text>[Lucernu](name) najdete v oblasti [Karlína](area).</text>
    <fact relation="area" slot="1"/>
    <tree>(root najít VERB (obj $0 PROPN) (nsubj "" PRON Person=2|PronType=Prs) * (obl oblast NOUN (case v ADP) * (nmod $1 PROPN #0)))</tree>
    <sample>Lucerna</sample>
    <sample>Karlín</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) leží v [Karlíně](area).</text>
    <fact relation="area" slot="1"/>
    <tree>(root ležet VERB (nsubj $0 PROPN) * (obl $1 PROPN #0 (case v ADP) *))</tree>
    <sample>Lucerna</sample>
    <sample>Karlín</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) se nachází v oblasti [Karlína](area).</text>
    <fact relation="area" slot="1"/>
    <tree>(root "nacházet se" VERB (nsubj $0 PROPN) * (obl oblast NOUN (case v ADP) * (nmod $1 PROPN #0)))</tree>
    <sample>Lucerna</sample>
    <sample>Karlín</sample>
  </entry>
  <entry>
    <text>[Lucernu](name) najdete v [Karlíně](area).</text>
    <fact relation="area" slot="1"/>
    <tree>(root najít VERB (obj $0 PROPN) (nsubj "" PRON Person=2|PronType=Prs) * (obl $1 PROPN #0 (case v ADP) *))</tree>
    <sample>Lucerna</sample>
    <sample>Karlín</sample>
  </entry>
  <entry act="request">
    <text>Jakou lokalitu preferujete?</text>
    <fact relation="area" value="?"/>
    <tree>(root preferovat VERB Question=Yes (obj lokalita NOUN #0 (det jaký DET PronType=Int) *) (nsubj "" PRON Person=2|PronType=Prs) *)</tree>
  </entry>
  <entry act="request">
    <text>Jakou lokalitu hledáte?</text>
    <fact relation="area" value="?"/>
    <tree>(root hledat VERB Question=Yes (obj lokalita NOUN #0 (det jaký DET PronType=Int) *) (nsubj "" PRON Person=2|PronType=Prs) *)</tree>
  </entry>
  <entry act="request">
    <text>Jakou oblast preferujete?</text>
    <fact relation="area" value="?"/>
    <tree>(root preferovat VERB Question=Yes (obj oblast NOUN #0 (det jaký DET PronType=Int) *) (nsubj "" PRON Person=2|PronType=Prs) *)</tree>
  </entry>
  <entry act="request">
    <text>Jakou oblast hledáte?</text>
    <fact relation="area" value="?"/>
    <tree>(root hledat VERB Question=Yes (obj oblast NOUN #0 (det jaký DET PronType=Int) *) (nsubj "" PRON Person=2|PronType=Prs) *)</tree>
  </entry>
  <entry act="request">
    <text>V jaké části města hledáte?</text>
    <fact relation="area" value="?"/>
    <tree>(root hledat VERB Question=Yes (obl část NOUN #0 (case v ADP) (det jaký DET PronType=Int) * (nmod město NOUN #0)) (nsubj "" PRON Person=2|PronType=Prs) *)</tree>
  </entry>
  <entry>
    <text>[Lucerna](name) je u řeky.</text>
    <fact relation="area" value="riverside"/>
    <tree>(root být VERB (nsubj $0 PROPN) * (obl řeka NOUN #0 (case u ADP) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) se nachází u řeky.</text>
    <fact relation="area" value="riverside"/>
    <tree>(root "nacházet se" VERB (nsubj $0 PROPN) * (obl řeka NOUN #0 (case u ADP) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>Nevím, v jaké čtvrti se [Lucerna](name) nachází.</text>
    <fact relation="area" value="none"/>
    <tree>(root vědět VERB Polarity=Neg #0 (nsubj "" PRON Number=Sing|Person=1|PronType=Prs) * (ccomp "nacházet se" VERB #0 (obl čtvrť NOUN #0 (case v ADP) (det jaký DET PronType=Int) *) (nsubj $0 PROPN) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>Nevím, v jaké čtvrti se [Lucerna](name) nachází.</text>
    <fact relation="area" value="?"/>
    <tree>(root vědět VERB Polarity=Neg #0 (nsubj "" PRON Number=Sing|Person=1|PronType=Prs) * (ccomp "nacházet se" VERB #0 (obl čtvrť NOUN #0 (case v ADP) (det jaký DET PronType=Int) *) (nsubj $0 PROPN) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) je poblíž [Karlova mostu](near).</text>
    <fact relation="near" slot="1"/>
    <tree>(root být VERB (nsubj $0 PROPN) * (obl $1 PROPN #0 (case poblíž ADP) *))</tree>
    <sample>Lucerna</sample>
    <sample>Karlův most</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) se nachází poblíž [Karlova mostu](near).</text>
    <fact relation="near" slot="1"/>
    <tree>(root "nacházet se" VERB (nsubj $0 PROPN) * (obl $1 PROPN #0 (case poblíž ADP) *))</tree>
    <sample>Lucerna</sample>
    <sample>Karlův most</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) se nachází blízko [Karlova mostu](near).</text>
    <fact relation="near" slot="1"/>
    <tree>(root "nacházet se" VERB (nsubj $0 PROPN) * (obl $1 PROPN #0 (case blízko ADP) *))</tree>
    <sample>Lucerna</sample>
    <sample>Karlův most</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) je blízko [Karlova mostu](near).</text>
    <fact relation="near" slot="1"/>
    <tree>(root být VERB (nsubj $0 PROPN) * (obl $1 PROPN #0 (case blízko ADP) *))</tree>
    <sample>Lucerna</sample>
    <sample>Karlův most</sample>
  </entry>
  <entry>
    <text>Restaurace [Lucerna](name) se nachází poblíž [Karlova mostu](near).</text>
    <fact relation="near" slot="1"/>
    <tree>(root "nacházet se" VERB (nsubj $0 PROPN (clf restaurace NOUN) *) * (obl $1 PROPN #0 (case poblíž ADP) *))</tree>
    <sample>Lucerna</sample>
    <sample>Karlův most</sample>
  </entry>
  <entry>
    <text>Restaurace [Lucerna](name) se nachází blízko [Karlova mostu](near).</text>
    <fact relation="near" slot="1"/>
    <tree>(root "nacházet se" VERB (nsubj $0 PROPN (clf restaurace NOUN) *) * (obl $1 PROPN #0 (case blízko ADP) *))</tree>
    <sample>Lucerna</sample>
    <sample>Karlův most</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) se nachází nedaleko [Karlova mostu](near).</text>
    <fact relation="near" slot="1"/>
    <tree>(root "nacházet se" VERB (nsubj $0 PROPN) * (obl $1 PROPN #0 (case nedaleko ADP) *))</tree>
    <sample>Lucerna</sample>
    <sample>Karlův most</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) je nedaleko [Karlova mostu](near).</text>
    <fact relation="near" slot="1"/>
    <tree>(root být VERB (nsubj $0 PROPN) * (obl $1 PROPN #0 (case nedaleko ADP) *))</tree>
    <sample>Lucerna</sample>
    <sample>Karlův most</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) se nachází v blízkosti [Karlova mostu](near).</text>
    <fact relation="near" slot="1"/>
    <tree>(root "nacházet se" VERB (nsubj $0 PROPN) * (obl blízkost NOUN (case v ADP) * (nmod $1 PROPN #0)))</tree>
    <sample>Lucerna</sample>
    <sample>Karlův most</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) leží v blízkosti [Karlova mostu](near).</text>
    <fact relation="near" slot="1"/>
    <tree>(root ležet VERB (nsubj $0 PROPN) * (obl blízkost NOUN (case v ADP) * (nmod $1 PROPN #0)))</tree>
    <sample>Lucerna</sample>
    <sample>Karlův most</sample>
  </entry>
  <entry>
    <text>[Lucernu](name) najdete poblíž [Karlova mostu](near).</text>
    <fact relation="near" slot="1"/>
    <tree>(root najít VERB (obj $0 PROPN) (nsubj "" PRON Person=2|PronType=Prs) * (obl $1 PROPN #0 (case poblíž ADP) *))</tree>
    <sample>Lucerna</sample>
    <sample>Karlův most</sample>
  </entry>
  <entry>
    <text>[Lucernu](name) najdete nedaleko [Karlova mostu](near).</text>
    <fact relation="near" slot="1"/>
    <tree>(root najít VERB (obj $0 PROPN) (nsubj "" PRON Person=2|PronType=Prs) * (obl $1 PROPN #0 (case nedaleko ADP) *))</tree>
    <sample>Lucerna</sample>
    <sample>Karlův most</sample>
  </entry>
  <entry act="request">
    <text>Poblíž jakého místa hledáte?</text>
    <fact relation="near" value="?"/>
    <tree>(root hledat VERB Question=Yes (obl místo NOUN #0 (case poblíž ADP) (det jaký DET PronType=Int) *) (nsubj "" PRON Person=2|PronType=Prs) *)</tree>
  </entry>
  <entry act="request">
    <text>Poblíž čeho má restaurace být?</text>
    <fact relation="near" value="?"/>
    <tree>(root mít VERB Question=Yes (obl co PRON PronType=Int (case poblíž ADP) *) * (nsubj restaurace NOUN) (xcomp být VERB VerbForm=Inf #0))</tree>
  </entry>
  <entry>
    <text>Nevím, poblíž čeho se [Lucerna](name) nachází.</text>
    <fact relation="near" value="none"/>
    <tree>(root vědět VERB Polarity=Neg #0 (nsubj "" PRON Number=Sing|Person=1|PronType=Prs) * (ccomp "nacházet se" VERB #0 (obl co PRON PronType=Int (case poblíž ADP) *) (nsubj $0 PROPN) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>Nevím, poblíž čeho se [Lucerna](name) nachází.</text>
    <fact relation="near" value="?"/>
    <tree>(root vědět VERB Polarity=Neg #0 (nsubj "" PRON Number=Sing|Person=1|PronType=Prs) * (ccomp "nacházet se" VERB #0 (obl co PRON PronType=Int (case poblíž ADP) *) (nsubj $0 PROPN) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry act="request">
    <text>Jak moc vám záleží na kvalitě jídla?</text>
    <fact relation="food_quality" value="?"/>
    <tree>(root záležet VERB Question=Yes (advmod moc ADV #0 (advmod jak ADV PronType=Int #0) *) (iobj "" PRON Case=Dat|Person=2|PronType=Prs) * (obl kvalita NOUN #0 (case na ADP) * (nmod jídlo NOUN #0)))</tree>
  </entry>
  <entry act="better">
    <text>[Lucerna](name) má lepší jídlo než [Slavia](food_quality).</text>
    <fact relation="food_quality" slot="1"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj jídlo NOUN (amod dobrý ADJ Degree=Cmp) *) (obl $1 PROPN #0 (case než ADP) *))</tree>
    <sample>Lucerna</sample>
    <sample>Slavia</sample>
  </entry>
  <entry act="best">
    <text>[Lucerna](name) má nejlepší jídlo.</text>
    <fact relation="food_quality" boolean="true"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj jídlo NOUN #0 (amod dobrý ADJ Degree=Sup #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má vynikající jídlo.</text>
    <fact relation="food_quality" number="5"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj jídlo NOUN #0 (amod vynikající ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má výborné jídlo.</text>
    <fact relation="food_quality" number="5"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj jídlo NOUN #0 (amod výborný ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má skvělé jídlo.</text>
    <fact relation="food_quality" number="5"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj jídlo NOUN #0 (amod skvělý ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má znamenité jídlo.</text>
    <fact relation="food_quality" number="5"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj jídlo NOUN #0 (amod znamenitý ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) výborně vaří.</text>
    <fact relation="food_quality" number="5"/>
    <tree>(root vařit VERB (nsubj $0 PROPN) (advmod výborně ADV #0) *)</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) skvěle vaří.</text>
    <fact relation="food_quality" number="5"/>
    <tree>(root vařit VERB (nsubj $0 PROPN) (advmod skvěle ADV #0) *)</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>Jídlo je vynikající.</text>
    <fact relation="food_quality" number="5"/>
    <tree>(root být VERB (nsubj jídlo NOUN #0) * (pred vynikající ADJ #0))</tree>
  </entry>
  <entry>
    <text>Jídlo je výborné.</text>
    <fact relation="food_quality" number="5"/>
    <tree>(root být VERB (nsubj jídlo NOUN #0) * (pred výborný ADJ #0))</tree>
  </entry>
  <entry>
    <text>[Lucerna](name) má velmi dobré jídlo.</text>
    <fact relation="food_quality" number="4"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj jídlo NOUN #0 (amod dobrý ADJ #0 (advmod velmi ADV #0) *) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má dobré jídlo.</text>
    <fact relation="food_quality" number="4"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj jídlo NOUN #0 (amod dobrý ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má chutné jídlo.</text>
    <fact relation="food_quality" number="4"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj jídlo NOUN #0 (amod chutný ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) dobře vaří.</text>
    <fact relation="food_quality" number="4"/>
    <tree>(root vařit VERB (nsubj $0 PROPN) (advmod dobře ADV #0) *)</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>Jídlo je velmi dobré.</text>
    <fact relation="food_quality" number="4"/>
    <tree>(root být VERB (nsubj jídlo NOUN #0) * (pred dobrý ADJ #0 (advmod velmi ADV #0) *))</tree>
  </entry>
  <entry>
    <text>[Lucerna](name) má průměrné jídlo.</text>
    <fact relation="food_quality" number="3"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj jídlo NOUN #0 (amod průměrný ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má ucházející jídlo.</text>
    <fact relation="food_quality" number="3"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj jídlo NOUN #0 (amod ucházející ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má obstojné jídlo.</text>
    <fact relation="food_quality" number="3"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj jídlo NOUN #0 (amod obstojný ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>Jídlo je průměrné.</text>
    <fact relation="food_quality" number="3"/>
    <tree>(root být VERB (nsubj jídlo NOUN #0) * (pred průměrný ADJ #0))</tree>
  </entry>
  <entry>
    <text>[Lucerna](name) má podprůměrné jídlo.</text>
    <fact relation="food_quality" number="2"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj jídlo NOUN #0 (amod podprůměrný ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má nevalné jídlo.</text>
    <fact relation="food_quality" number="2"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj jídlo NOUN #0 (amod nevalný ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má slabší jídlo.</text>
    <fact relation="food_quality" number="2"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj jídlo NOUN #0 (amod slabý ADJ Degree=Cmp #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>Jídlo je podprůměrné.</text>
    <fact relation="food_quality" number="2"/>
    <tree>(root být VERB (nsubj jídlo NOUN #0) * (pred podprůměrný ADJ #0))</tree>
  </entry>
  <entry>
    <text>[Lucerna](name) má velmi špatné jídlo.</text>
    <fact relation="food_quality" number="1"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj jídlo NOUN #0 (amod špatný ADJ #0 (advmod velmi ADV #0) *) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má příšerné jídlo.</text>
    <fact relation="food_quality" number="1"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj jídlo NOUN #0 (amod příšerný ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má otřesné jídlo.</text>
    <fact relation="food_quality" number="1"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj jídlo NOUN #0 (amod otřesný ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>Jídlo je velmi špatné.</text>
    <fact relation="food_quality" number="1"/>
    <tree>(root být VERB (nsubj jídlo NOUN #0) * (pred špatný ADJ #0 (advmod velmi ADV #0) *))</tree>
  </entry>
  <entry act="request">
    <text>Jak moc vám záleží na obsluze?</text>
    <fact relation="service" value="?"/>
    <tree>(root záležet VERB Question=Yes (advmod moc ADV #0 (advmod jak ADV PronType=Int #0) *) (iobj "" PRON Case=Dat|Person=2|PronType=Prs) * (obl obsluha NOUN #0 (case na ADP) *))</tree>
  </entry>
  <entry act="better">
    <text>[Lucerna](name) má lepší obsluhu než [Slavia](service).</text>
    <fact relation="service" slot="1"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj obsluha NOUN (amod dobrý ADJ Degree=Cmp) *) (obl $1 PROPN #0 (case než ADP) *))</tree>
    <sample>Lucerna</sample>
    <sample>Slavia</sample>
  </entry>
  <entry act="best">
    <text>[Lucerna](name) má nejlepší obsluhu.</text>
    <fact relation="service" boolean="true"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj obsluha NOUN #0 (amod dobrý ADJ Degree=Sup #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má skvělou obsluhu.</text>
    <fact relation="service" number="5"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj obsluha NOUN #0 (amod skvělý ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má výbornou obsluhu.</text>
    <fact relation="service" number="5"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj obsluha NOUN #0 (amod výborný ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má bezchybnou obsluhu.</text>
    <fact relation="service" number="5"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj obsluha NOUN #0 (amod bezchybný ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má prvotřídní obsluhu.</text>
    <fact relation="service" number="5"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj obsluha NOUN #0 (amod prvotřídní ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>Obsluha je skvělá.</text>
    <fact relation="service" number="5"/>
    <tree>(root být VERB (nsubj obsluha NOUN #0) * (pred skvělý ADJ #0))</tree>
  </entry>
  <entry>
    <text>Obsluha je výborná.</text>
    <fact relation="service" number="5"/>
    <tree>(root být VERB (nsubj obsluha NOUN #0) * (pred výborný ADJ #0))</tree>
  </entry>
  <entry>
    <text>[Lucerna](name) má dobrou obsluhu.</text>
    <fact relation="service" number="4"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj obsluha NOUN #0 (amod dobrý ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má velmi dobrou obsluhu.</text>
    <fact relation="service" number="4"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj obsluha NOUN #0 (amod dobrý ADJ #0 (advmod velmi ADV #0) *) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>Obsluha je velmi dobrá.</text>
    <fact relation="service" number="4"/>
    <tree>(root být VERB (nsubj obsluha NOUN #0) * (pred dobrý ADJ #0 (advmod velmi ADV #0) *))</tree>
  </entry>
  <entry>
    <text>[Lucerna](name) má ucházející obsluhu.</text>
    <fact relation="service" number="3"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj obsluha NOUN #0 (amod ucházející ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má průměrnou obsluhu.</text>
    <fact relation="service" number="3"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj obsluha NOUN #0 (amod průměrný ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má obstojnou obsluhu.</text>
    <fact relation="service" number="3"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj obsluha NOUN #0 (amod obstojný ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>Obsluha je průměrná.</text>
    <fact relation="service" number="3"/>
    <tree>(root být VERB (nsubj obsluha NOUN #0) * (pred průměrný ADJ #0))</tree>
  </entry>
  <entry>
    <text>[Lucerna](name) má slabší obsluhu.</text>
    <fact relation="service" number="2"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj obsluha NOUN #0 (amod slabý ADJ Degree=Cmp #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má podprůměrnou obsluhu.</text>
    <fact relation="service" number="2"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj obsluha NOUN #0 (amod podprůměrný ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má nevalnou obsluhu.</text>
    <fact relation="service" number="2"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj obsluha NOUN #0 (amod nevalný ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>Obsluha je podprůměrná.</text>
    <fact relation="service" number="2"/>
    <tree>(root být VERB (nsubj obsluha NOUN #0) * (pred podprůměrný ADJ #0))</tree>
  </entry>
  <entry>
    <text>[Lucerna](name) má mizernou obsluhu.</text>
    <fact relation="service" number="1"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj obsluha NOUN #0 (amod mizerný ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má velmi špatnou obsluhu.</text>
    <fact relation="service" number="1"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj obsluha NOUN #0 (amod špatný ADJ #0 (advmod velmi ADV #0) *) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má otřesnou obsluhu.</text>
    <fact relation="service" number="1"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj obsluha NOUN #0 (amod otřesný ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>Obsluha je velmi špatná.</text>
    <fact relation="service" number="1"/>
    <tree>(root být VERB (nsubj obsluha NOUN #0) * (pred špatný ADJ #0 (advmod velmi ADV #0) *))</tree>
  </entry>
  <entry act="request">
    <text>Jak moc vám záleží na atmosféře?</text>
    <fact relation="atmosphere" value="?"/>
    <tree>(root záležet VERB Question=Yes (advmod moc ADV #0 (advmod jak ADV PronType=Int #0) *) (iobj "" PRON Case=Dat|Person=2|PronType=Prs) * (obl atmosféra NOUN #0 (case na ADP) *))</tree>
  </entry>
  <entry act="better">
    <text>[Lucerna](name) má lepší atmosféru než [Slavia](atmosphere).</text>
    <fact relation="atmosphere" slot="1"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj atmosféra NOUN (amod dobrý ADJ Degree=Cmp) *) (obl $1 PROPN #0 (case než ADP) *))</tree>
    <sample>Lucerna</sample>
    <sample>Slavia</sample>
  </entry>
  <entry act="best">
    <text>[Lucerna](name) má nejlepší atmosféru.</text>
    <fact relation="atmosphere" boolean="true"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj atmosféra NOUN #0 (amod dobrý ADJ Degree=Sup #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má úžasnou atmosféru.</text>
    <fact relation="atmosphere" number="5"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj atmosféra NOUN #0 (amod úžasný ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má skvělou atmosféru.</text>
    <fact relation="atmosphere" number="5"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj atmosféra NOUN #0 (amod skvělý ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má báječnou atmosféru.</text>
    <fact relation="atmosphere" number="5"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj atmosféra NOUN #0 (amod báječný ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má kouzelnou atmosféru.</text>
    <fact relation="atmosphere" number="5"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj atmosféra NOUN #0 (amod kouzelný ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>Atmosféra je úžasná.</text>
    <fact relation="atmosphere" number="5"/>
    <tree>(root být VERB (nsubj atmosféra NOUN #0) * (pred úžasný ADJ #0))</tree>
  </entry>
  <entry>
    <text>Atmosféra je skvělá.</text>
    <fact relation="atmosphere" number="5"/>
    <tree>(root být VERB (nsubj atmosféra NOUN #0) * (pred skvělý ADJ #0))</tree>
  </entry>
  <entry>
    <text>[Lucerna](name) má příjemnou atmosféru.</text>
    <fact relation="atmosphere" number="4"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj atmosféra NOUN #0 (amod příjemný ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má příjemné prostředí.</text>
    <fact relation="atmosphere" number="4"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj prostředí NOUN #0 (amod příjemný ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má hezké prostředí.</text>
    <fact relation="atmosphere" number="4"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj prostředí NOUN #0 (amod hezký ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>Atmosféra je příjemná.</text>
    <fact relation="atmosphere" number="4"/>
    <tree>(root být VERB (nsubj atmosféra NOUN #0) * (pred příjemný ADJ #0))</tree>
  </entry>
  <entry>
    <text>[Lucerna](name) má průměrnou atmosféru.</text>
    <fact relation="atmosphere" number="3"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj atmosféra NOUN #0 (amod průměrný ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má ucházející atmosféru.</text>
    <fact relation="atmosphere" number="3"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj atmosféra NOUN #0 (amod ucházející ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má obyčejné prostředí.</text>
    <fact relation="atmosphere" number="3"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj prostředí NOUN #0 (amod obyčejný ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>Atmosféra je průměrná.</text>
    <fact relation="atmosphere" number="3"/>
    <tree>(root být VERB (nsubj atmosféra NOUN #0) * (pred průměrný ADJ #0))</tree>
  </entry>
  <entry>
    <text>[Lucerna](name) má nevalnou atmosféru.</text>
    <fact relation="atmosphere" number="2"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj atmosféra NOUN #0 (amod nevalný ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má podprůměrnou atmosféru.</text>
    <fact relation="atmosphere" number="2"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj atmosféra NOUN #0 (amod podprůměrný ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má neútulné prostředí.</text>
    <fact relation="atmosphere" number="2"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj prostředí NOUN #0 (amod útulný ADJ Polarity=Neg #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>Atmosféra je nevalná.</text>
    <fact relation="atmosphere" number="2"/>
    <tree>(root být VERB (nsubj atmosféra NOUN #0) * (pred nevalný ADJ #0))</tree>
  </entry>
  <entry>
    <text>[Lucerna](name) má velmi nepříjemnou atmosféru.</text>
    <fact relation="atmosphere" number="1"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj atmosféra NOUN #0 (amod nepříjemný ADJ #0 (advmod velmi ADV #0) *) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má příšernou atmosféru.</text>
    <fact relation="atmosphere" number="1"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj atmosféra NOUN #0 (amod příšerný ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má hroznou atmosféru.</text>
    <fact relation="atmosphere" number="1"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj atmosféra NOUN #0 (amod hrozný ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>Atmosféra je velmi nepříjemná.</text>
    <fact relation="atmosphere" number="1"/>
    <tree>(root být VERB (nsubj atmosféra NOUN #0) * (pred nepříjemný ADJ #0 (advmod velmi ADV #0) *))</tree>
  </entry>
  <entry act="request">
    <text>Jak moc vám záleží na poměru ceny a kvality?</text>
    <fact relation="value" value="?"/>
    <tree>(root záležet VERB Question=Yes (advmod moc ADV #0 (advmod jak ADV PronType=Int #0) *) (iobj "" PRON Case=Dat|Person=2|PronType=Prs) * (obl poměr NOUN #0 (case na ADP) * (nmod a CCONJ (conj cena NOUN #0) (conj kvalita NOUN #0))))</tree>
  </entry>
  <entry act="better">
    <text>[Lucerna](name) má lepší poměr ceny a kvality než [Slavia](value).</text>
    <fact relation="value" slot="1"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj poměr NOUN (amod dobrý ADJ Degree=Cmp) * (nmod a CCONJ (conj cena NOUN) (conj kvalita NOUN))) (obl $1 PROPN #0 (case než ADP) *))</tree>
    <sample>Lucerna</sample>
    <sample>Slavia</sample>
  </entry>
  <entry act="best">
    <text>[Lucerna](name) má nejlepší poměr ceny a kvality.</text>
    <fact relation="value" boolean="true"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj poměr NOUN #0 (amod dobrý ADJ Degree=Sup #0) * (nmod a CCONJ (conj cena NOUN #0) (conj kvalita NOUN #0))))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) nabízí výborný poměr ceny a kvality.</text>
    <fact relation="value" number="5"/>
    <tree>(root nabízet VERB (nsubj $0 PROPN) * (obj poměr NOUN #0 (amod výborný ADJ #0) * (nmod a CCONJ (conj cena NOUN #0) (conj kvalita NOUN #0))))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) nabízí vynikající poměr ceny a kvality.</text>
    <fact relation="value" number="5"/>
    <tree>(root nabízet VERB (nsubj $0 PROPN) * (obj poměr NOUN #0 (amod vynikající ADJ #0) * (nmod a CCONJ (conj cena NOUN #0) (conj kvalita NOUN #0))))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má výborný poměr ceny a kvality.</text>
    <fact relation="value" number="5"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj poměr NOUN #0 (amod výborný ADJ #0) * (nmod a CCONJ (conj cena NOUN #0) (conj kvalita NOUN #0))))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má vynikající poměr ceny a kvality.</text>
    <fact relation="value" number="5"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj poměr NOUN #0 (amod vynikající ADJ #0) * (nmod a CCONJ (conj cena NOUN #0) (conj kvalita NOUN #0))))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) nabízí dobrý poměr ceny a kvality.</text>
    <fact relation="value" number="4"/>
    <tree>(root nabízet VERB (nsubj $0 PROPN) * (obj poměr NOUN #0 (amod dobrý ADJ #0) * (nmod a CCONJ (conj cena NOUN #0) (conj kvalita NOUN #0))))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) nabízí velmi dobrý poměr ceny a kvality.</text>
    <fact relation="value" number="4"/>
    <tree>(root nabízet VERB (nsubj $0 PROPN) * (obj poměr NOUN #0 (amod dobrý ADJ #0 (advmod velmi ADV #0) *) * (nmod a CCONJ (conj cena NOUN #0) (conj kvalita NOUN #0))))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má dobrý poměr ceny a kvality.</text>
    <fact relation="value" number="4"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj poměr NOUN #0 (amod dobrý ADJ #0) * (nmod a CCONJ (conj cena NOUN #0) (conj kvalita NOUN #0))))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má velmi dobrý poměr ceny a kvality.</text>
    <fact relation="value" number="4"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj poměr NOUN #0 (amod dobrý ADJ #0 (advmod velmi ADV #0) *) * (nmod a CCONJ (conj cena NOUN #0) (conj kvalita NOUN #0))))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) nabízí přijatelný poměr ceny a kvality.</text>
    <fact relation="value" number="3"/>
    <tree>(root nabízet VERB (nsubj $0 PROPN) * (obj poměr NOUN #0 (amod přijatelný ADJ #0) * (nmod a CCONJ (conj cena NOUN #0) (conj kvalita NOUN #0))))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) nabízí průměrný poměr ceny a kvality.</text>
    <fact relation="value" number="3"/>
    <tree>(root nabízet VERB (nsubj $0 PROPN) * (obj poměr NOUN #0 (amod průměrný ADJ #0) * (nmod a CCONJ (conj cena NOUN #0) (conj kvalita NOUN #0))))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má přijatelný poměr ceny a kvality.</text>
    <fact relation="value" number="3"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj poměr NOUN #0 (amod přijatelný ADJ #0) * (nmod a CCONJ (conj cena NOUN #0) (conj kvalita NOUN #0))))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má průměrný poměr ceny a kvality.</text>
    <fact relation="value" number="3"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj poměr NOUN #0 (amod průměrný ADJ #0) * (nmod a CCONJ (conj cena NOUN #0) (conj kvalita NOUN #0))))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má horší poměr ceny a kvality.</text>
    <fact relation="value" number="2"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj poměr NOUN #0 (amod zlý ADJ Degree=Cmp #0) * (nmod a CCONJ (conj cena NOUN #0) (conj kvalita NOUN #0))))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má nevýhodný poměr ceny a kvality.</text>
    <fact relation="value" number="2"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj poměr NOUN #0 (amod nevýhodný ADJ #0) * (nmod a CCONJ (conj cena NOUN #0) (conj kvalita NOUN #0))))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má velmi špatný poměr ceny a kvality.</text>
    <fact relation="value" number="1"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj poměr NOUN #0 (amod špatný ADJ #0 (advmod velmi ADV #0) *) * (nmod a CCONJ (conj cena NOUN #0) (conj kvalita NOUN #0))))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má mizerný poměr ceny a kvality.</text>
    <fact relation="value" number="1"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj poměr NOUN #0 (amod mizerný ADJ #0) * (nmod a CCONJ (conj cena NOUN #0) (conj kvalita NOUN #0))))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry act="request">
    <text>Jaké celkové hodnocení požadujete?</text>
    <fact relation="overall" value="?"/>
    <tree>(root požadovat VERB Question=Yes (obj hodnocení NOUN #0 (det jaký DET PronType=Int) (amod celkový ADJ #0) *) (nsubj "" PRON Person=2|PronType=Prs) *)</tree>
  </entry>
  <entry act="better">
    <text>[Lucerna](name) má lepší celkové hodnocení než [Slavia](overall).</text>
    <fact relation="overall" slot="1"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj hodnocení NOUN (amod dobrý ADJ Degree=Cmp) (amod celkový ADJ) *) (obl $1 PROPN #0 (case než ADP) *))</tree>
    <sample>Lucerna</sample>
    <sample>Slavia</sample>
  </entry>
  <entry act="best">
    <text>[Lucerna](name) má nejlepší celkové hodnocení.</text>
    <fact relation="overall" boolean="true"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj hodnocení NOUN #0 (amod dobrý ADJ Degree=Sup #0) (amod celkový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má výborné celkové hodnocení.</text>
    <fact relation="overall" number="5"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj hodnocení NOUN #0 (amod výborný ADJ #0) (amod celkový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má vynikající celkové hodnocení.</text>
    <fact relation="overall" number="5"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj hodnocení NOUN #0 (amod vynikající ADJ #0) (amod celkový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) je vynikající restaurace.</text>
    <fact relation="overall" number="5"/>
    <tree>(root být VERB (nsubj $0 PROPN) * (pred restaurace NOUN (amod vynikající ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) je skvělá restaurace.</text>
    <fact relation="overall" number="5"/>
    <tree>(root být VERB (nsubj $0 PROPN) * (pred restaurace NOUN (amod skvělý ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má velmi dobré celkové hodnocení.</text>
    <fact relation="overall" number="4"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj hodnocení NOUN #0 (amod dobrý ADJ #0 (advmod velmi ADV #0) *) (amod celkový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má dobré celkové hodnocení.</text>
    <fact relation="overall" number="4"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj hodnocení NOUN #0 (amod dobrý ADJ #0) (amod celkový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) je velmi dobrá restaurace.</text>
    <fact relation="overall" number="4"/>
    <tree>(root být VERB (nsubj $0 PROPN) * (pred restaurace NOUN (amod dobrý ADJ #0 (advmod velmi ADV #0) *) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má průměrné celkové hodnocení.</text>
    <fact relation="overall" number="3"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj hodnocení NOUN #0 (amod průměrný ADJ #0) (amod celkový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) je průměrná restaurace.</text>
    <fact relation="overall" number="3"/>
    <tree>(root být VERB (nsubj $0 PROPN) * (pred restaurace NOUN (amod průměrný ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má podprůměrné celkové hodnocení.</text>
    <fact relation="overall" number="2"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj hodnocení NOUN #0 (amod podprůměrný ADJ #0) (amod celkový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má slabší celkové hodnocení.</text>
    <fact relation="overall" number="2"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj hodnocení NOUN #0 (amod slabý ADJ Degree=Cmp #0) (amod celkový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) je podprůměrná restaurace.</text>
    <fact relation="overall" number="2"/>
    <tree>(root být VERB (nsubj $0 PROPN) * (pred restaurace NOUN (amod podprůměrný ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má velmi špatné celkové hodnocení.</text>
    <fact relation="overall" number="1"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj hodnocení NOUN #0 (amod špatný ADJ #0 (advmod velmi ADV #0) *) (amod celkový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) je velmi špatná restaurace.</text>
    <fact relation="overall" number="1"/>
    <tree>(root být VERB (nsubj $0 PROPN) * (pred restaurace NOUN (amod špatný ADJ #0 (advmod velmi ADV #0) *) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má zákaznické hodnocení [4](customer_rating).</text>
    <fact relation="customer_rating" slot="1"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj hodnocení NOUN (amod zákaznický ADJ) *) (obj $1 NUM #0))</tree>
    <sample>Lucerna</sample>
    <sample>4</sample>
  </entry>
  <entry act="request">
    <text>Jaké hodnocení zákazníků požadujete?</text>
    <fact relation="customer_rating" value="?"/>
    <tree>(root požadovat VERB Question=Yes (obj hodnocení NOUN #0 (det jaký DET PronType=Int) * (nmod zákazník NOUN Number=Plur #0)) (nsubj "" PRON Person=2|PronType=Prs) *)</tree>
  </entry>
  <entry>
    <text>[Lucerna](name) má vysoké hodnocení zákazníků.</text>
    <fact relation="customer_rating" value="high"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj hodnocení NOUN #0 (amod vysoký ADJ #0) * (nmod zákazník NOUN Number=Plur #0)))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má průměrné hodnocení zákazníků.</text>
    <fact relation="customer_rating" value="average"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj hodnocení NOUN #0 (amod průměrný ADJ #0) * (nmod zákazník NOUN Number=Plur #0)))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má nízké hodnocení zákazníků.</text>
    <fact relation="customer_rating" value="low"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj hodnocení NOUN #0 (amod nízký ADJ #0) * (nmod zákazník NOUN Number=Plur #0)))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) je vhodná na [večeři](good_for_meal).</text>
    <fact relation="good_for_meal" slot="1"/>
    <tree>(root být VERB (nsubj $0 PROPN) * (pred vhodný ADJ (obl $1 NOUN Case=Acc #0 (case na ADP) *)))</tree>
    <sample>Lucerna</sample>
    <sample>večeře</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) se hodí na [večeři](good_for_meal).</text>
    <fact relation="good_for_meal" slot="1"/>
    <tree>(root "hodit se" VERB (nsubj $0 PROPN) * (obl $1 NOUN Case=Acc #0 (case na ADP) *))</tree>
    <sample>Lucerna</sample>
    <sample>večeře</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) podává [obědy](good_for_meal).</text>
    <fact relation="good_for_meal" slot="1"/>
    <tree>(root podávat VERB (nsubj $0 PROPN) * (obj $1 NOUN Number=Plur #0))</tree>
    <sample>Lucerna</sample>
    <sample>oběd</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) nabízí [obědy](good_for_meal).</text>
    <fact relation="good_for_meal" slot="1"/>
    <tree>(root nabízet VERB (nsubj $0 PROPN) * (obj $1 NOUN Number=Plur #0))</tree>
    <sample>Lucerna</sample>
    <sample>oběd</sample>
  </entry>
  <entry>
    <text>Restaurace [Lucerna](name) se hodí na [večeři](good_for_meal).</text>
    <fact relation="good_for_meal" slot="1"/>
    <tree>(root "hodit se" VERB (nsubj $0 PROPN (clf restaurace NOUN) *) * (obl $1 NOUN Case=Acc #0 (case na ADP) *))</tree>
    <sample>Lucerna</sample>
    <sample>večeře</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) je vhodná pro [večeři](good_for_meal).</text>
    <fact relation="good_for_meal" slot="1"/>
    <tree>(root být VERB (nsubj $0 PROPN) * (pred vhodný ADJ (obl $1 NOUN #0 (case pro ADP) *)))</tree>
    <sample>Lucerna</sample>
    <sample>večeře</sample>
  </entry>
  <entry>
    <text>V [Lucerně](name) podávají [obědy](good_for_meal).</text>
    <fact relation="good_for_meal" slot="1"/>
    <tree>(root podávat VERB (obl $0 PROPN (case v ADP) *) (nsubj "" PRON Number=Plur|Person=3|PronType=Prs) * (obj $1 NOUN Number=Plur #0))</tree>
    <sample>Lucerna</sample>
    <sample>oběd</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) je dobrou volbou na [večeři](good_for_meal).</text>
    <fact relation="good_for_meal" slot="1"/>
    <tree>(root být VERB (nsubj $0 PROPN) * (pred volba NOUN Case=Ins (amod dobrý ADJ) * (nmod $1 NOUN Case=Acc #0 (case na ADP) *)))</tree>
    <sample>Lucerna</sample>
    <sample>večeře</sample>
  </entry>
  <entry act="request">
    <text>Hledáte restauraci na snídani, brunch, oběd, nebo večeři?</text>
    <fact relation="good_for_meal" value="?"/>
    <tree>(root hledat VERB Question=Yes (nsubj "" PRON Person=2|PronType=Prs) * (obj restaurace NOUN) (obl nebo CCONJ Case=Acc (case na ADP) * (conj snídaně NOUN #0) (conj brunch NOUN #0) (conj oběd NOUN #0 (punct , PUNCT)) (conj večeře NOUN #0)))</tree>
  </entry>
  <entry act="request">
    <text>Chcete jít na snídani, brunch, oběd, nebo večeři?</text>
    <fact relation="good_for_meal" value="?"/>
    <tree>(root chtít VERB Question=Yes (nsubj "" PRON Person=2|PronType=Prs) * (xcomp jít VERB VerbForm=Inf #0 (obl nebo CCONJ Case=Acc (case na ADP) * (conj snídaně NOUN #0) (conj brunch NOUN #0) (conj oběd NOUN #0 (punct , PUNCT)) (conj večeře NOUN #0))))</tree>
  </entry>
  <entry>
    <text>Nevím, pro jakou denní dobu se [Lucerna](name) hodí.</text>
    <fact relation="good_for_meal" value="none"/>
    <tree>(root vědět VERB Polarity=Neg #0 (nsubj "" PRON Number=Sing|Person=1|PronType=Prs) * (ccomp "hodit se" VERB #0 (obl doba NOUN #0 (case pro ADP) (det jaký DET PronType=Int) (amod denní ADJ #0) *) (nsubj $0 PROPN) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>Nevím, pro jakou denní dobu se [Lucerna](name) hodí.</text>
    <fact relation="good_for_meal" value="?"/>
    <tree>(root vědět VERB Polarity=Neg #0 (nsubj "" PRON Number=Sing|Person=1|PronType=Prs) * (ccomp "hodit se" VERB #0 (obl doba NOUN #0 (case pro ADP) (det jaký DET PronType=Int) (amod denní ADJ #0) *) (nsubj $0 PROPN) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry act="request">
    <text>Půjdete s dětmi?</text>
    <fact relation="kids_allowed" value="?"/>
    <tree>(root jít VERB Question=Yes|Tense=Fut (nsubj "" PRON Person=2|PronType=Prs) * (obl dítě NOUN Number=Plur #0 (case s ADP) *))</tree>
  </entry>
  <entry act="request">
    <text>Přijdete s dětmi?</text>
    <fact relation="kids_allowed" value="?"/>
    <tree>(root přijít VERB Question=Yes (nsubj "" PRON Person=2|PronType=Prs) * (obl dítě NOUN Number=Plur #0 (case s ADP) *))</tree>
  </entry>
  <entry act="request">
    <text>Hledáte restauraci vhodnou pro děti?</text>
    <fact relation="kids_allowed" value="?"/>
    <tree>(root hledat VERB Question=Yes (nsubj "" PRON Person=2|PronType=Prs) * (obj restaurace NOUN (amod vhodný ADJ #0 (obl dítě NOUN Number=Plur #0 (case pro ADP) *))))</tree>
  </entry>
  <entry>
    <text>[Lucerna](name) je vhodná pro děti.</text>
    <fact relation="kids_allowed" boolean="true"/>
    <tree>(root být VERB (nsubj $0 PROPN) * (pred vhodný ADJ #0 (obl dítě NOUN Number=Plur #0 (case pro ADP) *)))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) je vhodná pro návštěvu s dětmi.</text>
    <fact relation="kids_allowed" boolean="true"/>
    <tree>(root být VERB (nsubj $0 PROPN) * (pred vhodný ADJ #0 (obl návštěva NOUN #0 (case pro ADP) * (nmod dítě NOUN Number=Plur #0 (case s ADP) *))))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) povoluje vstup s dětmi.</text>
    <fact relation="kids_allowed" boolean="true"/>
    <tree>(root povolovat VERB (nsubj $0 PROPN) * (obj vstup NOUN #0 (nmod dítě NOUN Number=Plur #0 (case s ADP) *)))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) umožňuje vstup s dětmi.</text>
    <fact relation="kids_allowed" boolean="true"/>
    <tree>(root umožňovat VERB (nsubj $0 PROPN) * (obj vstup NOUN #0 (nmod dítě NOUN Number=Plur #0 (case s ADP) *)))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>Restaurace [Lucerna](name) je vhodná pro děti.</text>
    <fact relation="kids_allowed" boolean="true"/>
    <tree>(root být VERB (nsubj $0 PROPN (clf restaurace NOUN) *) * (pred vhodný ADJ #0 (obl dítě NOUN Number=Plur #0 (case pro ADP) *)))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) je přístupná dětem.</text>
    <fact relation="kids_allowed" boolean="true"/>
    <tree>(root být VERB (nsubj $0 PROPN) * (pred přístupný ADJ #0 (obl:arg dítě NOUN Number=Plur #0)))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>V [Lucerně](name) je povolen vstup s dětmi.</text>
    <fact relation="kids_allowed" boolean="true"/>
    <tree>(root povolit VERB Voice=Pass (obl $0 PROPN (case v ADP) *) * (nsubj vstup NOUN #0 (nmod dítě NOUN Number=Plur #0 (case s ADP) *)))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) není vhodná pro děti.</text>
    <fact relation="kids_allowed" boolean="false"/>
    <tree>(root být VERB Polarity=Neg #0 (nsubj $0 PROPN) * (pred vhodný ADJ #0 (obl dítě NOUN Number=Plur #0 (case pro ADP) *)))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) není vhodná pro návštěvu s dětmi.</text>
    <fact relation="kids_allowed" boolean="false"/>
    <tree>(root být VERB Polarity=Neg #0 (nsubj $0 PROPN) * (pred vhodný ADJ #0 (obl návštěva NOUN #0 (case pro ADP) * (nmod dítě NOUN Number=Plur #0 (case s ADP) *))))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) nepovoluje vstup s dětmi.</text>
    <fact relation="kids_allowed" boolean="false"/>
    <tree>(root povolovat VERB Polarity=Neg #0 (nsubj $0 PROPN) * (obj vstup NOUN #0 (nmod dítě NOUN Number=Plur #0 (case s ADP) *)))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) neumožňuje vstup s dětmi.</text>
    <fact relation="kids_allowed" boolean="false"/>
    <tree>(root umožňovat VERB Polarity=Neg #0 (nsubj $0 PROPN) * (obj vstup NOUN #0 (nmod dítě NOUN Number=Plur #0 (case s ADP) *)))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>Restaurace [Lucerna](name) není vhodná pro děti.</text>
    <fact relation="kids_allowed" boolean="false"/>
    <tree>(root být VERB Polarity=Neg #0 (nsubj $0 PROPN (clf restaurace NOUN) *) * (pred vhodný ADJ #0 (obl dítě NOUN Number=Plur #0 (case pro ADP) *)))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) není přístupná dětem.</text>
    <fact relation="kids_allowed" boolean="false"/>
    <tree>(root být VERB Polarity=Neg #0 (nsubj $0 PROPN) * (pred přístupný ADJ #0 (obl:arg dítě NOUN Number=Plur #0)))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>V [Lucerně](name) není povolen vstup s dětmi.</text>
    <fact relation="kids_allowed" boolean="false"/>
    <tree>(root povolit VERB Polarity=Neg|Voice=Pass #0 (obl $0 PROPN (case v ADP) *) * (nsubj vstup NOUN #0 (nmod dítě NOUN Number=Plur #0 (case s ADP) *)))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>Nevím, zda je [Lucerna](name) vhodná pro děti.</text>
    <fact relation="kids_allowed" value="none"/>
    <tree>(root vědět VERB Polarity=Neg #0 (nsubj "" PRON Number=Sing|Person=1|PronType=Prs) * (ccomp být VERB #0 (mark zda SCONJ) * (nsubj $0 PROPN) (pred vhodný ADJ #0 (obl dítě NOUN Number=Plur #0 (case pro ADP) *))))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry act="request">
    <text>Hledáte restauraci vhodnou pro rodiny s dětmi?</text>
    <fact relation="family_friendly" value="?"/>
    <tree>(root hledat VERB Question=Yes (nsubj "" PRON Person=2|PronType=Prs) * (obj restaurace NOUN (amod vhodný ADJ #0 (obl rodina NOUN Number=Plur #0 (case pro ADP) * (nmod dítě NOUN Number=Plur #0 (case s ADP) *)))))</tree>
  </entry>
  <entry>
    <text>[Lucerna](name) je vhodná pro rodiny s dětmi.</text>
    <fact relation="family_friendly" boolean="true"/>
    <tree>(root být VERB (nsubj $0 PROPN) * (pred vhodný ADJ #0 (obl rodina NOUN Number=Plur #0 (case pro ADP) * (nmod dítě NOUN Number=Plur #0 (case s ADP) *))))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) není vhodná pro rodiny s dětmi.</text>
    <fact relation="family_friendly" boolean="false"/>
    <tree>(root být VERB Polarity=Neg #0 (nsubj $0 PROPN) * (pred vhodný ADJ #0 (obl rodina NOUN Number=Plur #0 (case pro ADP) * (nmod dítě NOUN Number=Plur #0 (case s ADP) *))))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) nabízí jídla za [150 Kč](price).</text>
    <fact relation="price" slot="1"/>
    <tree>(root nabízet VERB (nsubj $0 PROPN) * (obj jídlo NOUN Number=Plur) (obl $1 PROPN #0 (case za ADP) *))</tree>
    <sample>Lucerna</sample>
    <sample>150 Kč</sample>
  </entry>
  <entry>
    <text>Ceny se v [Lucerně](name) pohybují kolem [150 Kč](price).</text>
    <fact relation="price" slot="1"/>
    <tree>(root "pohybovat se" VERB (nsubj cena NOUN Number=Plur) (obl $0 PROPN (case v ADP) *) * (obl $1 PROPN #0 (case kolem ADP) *))</tree>
    <sample>Lucerna</sample>
    <sample>150 Kč</sample>
  </entry>
  <entry>
    <text>Za jídlo zaplatíte v [Lucerně](name) [150 Kč](price).</text>
    <fact relation="price" slot="1"/>
    <tree>(root zaplatit VERB (obl jídlo NOUN (case za ADP) *) (nsubj "" PRON Person=2|PronType=Prs) * (obl $0 PROPN (case v ADP) *) (obj $1 PROPN #0))</tree>
    <sample>Lucerna</sample>
    <sample>150 Kč</sample>
  </entry>
  <entry act="request">
    <text>Kolik chcete utratit?</text>
    <fact relation="price" value="?"/>
    <tree>(root chtít VERB Question=Yes (obj kolik NUM #0) (nsubj "" PRON Person=2|PronType=Prs) * (xcomp utratit VERB VerbForm=Inf #0))</tree>
  </entry>
  <entry act="better">
    <text>[Lucerna](name) je levnější než [Slavia](price).</text>
    <fact relation="price" slot="1"/>
    <tree>(root být VERB (nsubj $0 PROPN) * (pred levný ADJ Degree=Cmp (obl $1 PROPN #0 (case než ADP) *)))</tree>
    <sample>Lucerna</sample>
    <sample>Slavia</sample>
  </entry>
  <entry act="best">
    <text>[Lucerna](name) je nejlevnější.</text>
    <fact relation="price" boolean="true"/>
    <tree>(root být VERB (nsubj $0 PROPN) * (pred levný ADJ Degree=Sup #0))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry act="best">
    <text>[Lucerna](name) má nejnižší ceny.</text>
    <fact relation="price" boolean="true"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0 (amod nízký ADJ Degree=Sup #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) je levná.</text>
    <fact relation="price" value="cheap"/>
    <tree>(root být VERB (nsubj $0 PROPN) * (pred levný ADJ #0))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má nízké ceny.</text>
    <fact relation="price" value="cheap"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0 (amod nízký ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má příznivé ceny.</text>
    <fact relation="price" value="cheap"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0 (amod příznivý ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>Restaurace [Lucerna](name) patří do nižší cenové kategorie.</text>
    <fact relation="price" value="cheap"/>
    <tree>(root patřit VERB (nsubj $0 PROPN (clf restaurace NOUN) *) * (obl kategorie NOUN #0 (case do ADP) (amod nízký ADJ Degree=Cmp #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) patří do nižší cenové kategorie.</text>
    <fact relation="price" value="cheap"/>
    <tree>(root patřit VERB (nsubj $0 PROPN) * (obl kategorie NOUN #0 (case do ADP) (amod nízký ADJ Degree=Cmp #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) je levná.</text>
    <fact relation="price" value="low"/>
    <tree>(root být VERB (nsubj $0 PROPN) * (pred levný ADJ #0))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má nízké ceny.</text>
    <fact relation="price" value="low"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0 (amod nízký ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má příznivé ceny.</text>
    <fact relation="price" value="low"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0 (amod příznivý ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>Restaurace [Lucerna](name) patří do nižší cenové kategorie.</text>
    <fact relation="price" value="low"/>
    <tree>(root patřit VERB (nsubj $0 PROPN (clf restaurace NOUN) *) * (obl kategorie NOUN #0 (case do ADP) (amod nízký ADJ Degree=Cmp #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) patří do nižší cenové kategorie.</text>
    <fact relation="price" value="low"/>
    <tree>(root patřit VERB (nsubj $0 PROPN) * (obl kategorie NOUN #0 (case do ADP) (amod nízký ADJ Degree=Cmp #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) je levná.</text>
    <fact relation="price" value="levný"/>
    <tree>(root být VERB (nsubj $0 PROPN) * (pred levný ADJ #0))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má nízké ceny.</text>
    <fact relation="price" value="levný"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0 (amod nízký ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má příznivé ceny.</text>
    <fact relation="price" value="levný"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0 (amod příznivý ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>Restaurace [Lucerna](name) patří do nižší cenové kategorie.</text>
    <fact relation="price" value="levný"/>
    <tree>(root patřit VERB (nsubj $0 PROPN (clf restaurace NOUN) *) * (obl kategorie NOUN #0 (case do ADP) (amod nízký ADJ Degree=Cmp #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) patří do nižší cenové kategorie.</text>
    <fact relation="price" value="levný"/>
    <tree>(root patřit VERB (nsubj $0 PROPN) * (obl kategorie NOUN #0 (case do ADP) (amod nízký ADJ Degree=Cmp #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) je levná.</text>
    <fact relation="price" value="levná"/>
    <tree>(root být VERB (nsubj $0 PROPN) * (pred levný ADJ #0))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má nízké ceny.</text>
    <fact relation="price" value="levná"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0 (amod nízký ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má příznivé ceny.</text>
    <fact relation="price" value="levná"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0 (amod příznivý ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>Restaurace [Lucerna](name) patří do nižší cenové kategorie.</text>
    <fact relation="price" value="levná"/>
    <tree>(root patřit VERB (nsubj $0 PROPN (clf restaurace NOUN) *) * (obl kategorie NOUN #0 (case do ADP) (amod nízký ADJ Degree=Cmp #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) patří do nižší cenové kategorie.</text>
    <fact relation="price" value="levná"/>
    <tree>(root patřit VERB (nsubj $0 PROPN) * (obl kategorie NOUN #0 (case do ADP) (amod nízký ADJ Degree=Cmp #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) je levná.</text>
    <fact relation="price" value="levné"/>
    <tree>(root být VERB (nsubj $0 PROPN) * (pred levný ADJ #0))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má nízké ceny.</text>
    <fact relation="price" value="levné"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0 (amod nízký ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má příznivé ceny.</text>
    <fact relation="price" value="levné"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0 (amod příznivý ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>Restaurace [Lucerna](name) patří do nižší cenové kategorie.</text>
    <fact relation="price" value="levné"/>
    <tree>(root patřit VERB (nsubj $0 PROPN (clf restaurace NOUN) *) * (obl kategorie NOUN #0 (case do ADP) (amod nízký ADJ Degree=Cmp #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) patří do nižší cenové kategorie.</text>
    <fact relation="price" value="levné"/>
    <tree>(root patřit VERB (nsubj $0 PROPN) * (obl kategorie NOUN #0 (case do ADP) (amod nízký ADJ Degree=Cmp #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) je levná.</text>
    <fact relation="price" value="nízká"/>
    <tree>(root být VERB (nsubj $0 PROPN) * (pred levný ADJ #0))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má nízké ceny.</text>
    <fact relation="price" value="nízká"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0 (amod nízký ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má příznivé ceny.</text>
    <fact relation="price" value="nízká"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0 (amod příznivý ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>Restaurace [Lucerna](name) patří do nižší cenové kategorie.</text>
    <fact relation="price" value="nízká"/>
    <tree>(root patřit VERB (nsubj $0 PROPN (clf restaurace NOUN) *) * (obl kategorie NOUN #0 (case do ADP) (amod nízký ADJ Degree=Cmp #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) patří do nižší cenové kategorie.</text>
    <fact relation="price" value="nízká"/>
    <tree>(root patřit VERB (nsubj $0 PROPN) * (obl kategorie NOUN #0 (case do ADP) (amod nízký ADJ Degree=Cmp #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) je středně drahá.</text>
    <fact relation="price" value="moderate"/>
    <tree>(root být VERB (nsubj $0 PROPN) * (pred drahý ADJ #0 (advmod středně ADV #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) patří do střední cenové kategorie.</text>
    <fact relation="price" value="moderate"/>
    <tree>(root patřit VERB (nsubj $0 PROPN) * (obl kategorie NOUN #0 (case do ADP) (amod střední ADJ #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>Restaurace [Lucerna](name) patří do střední cenové kategorie.</text>
    <fact relation="price" value="moderate"/>
    <tree>(root patřit VERB (nsubj $0 PROPN (clf restaurace NOUN) *) * (obl kategorie NOUN #0 (case do ADP) (amod střední ADJ #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má střední ceny.</text>
    <fact relation="price" value="moderate"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0 (amod střední ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má průměrné ceny.</text>
    <fact relation="price" value="moderate"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0 (amod průměrný ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má běžné ceny.</text>
    <fact relation="price" value="moderate"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0 (amod běžný ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) je ve střední cenové kategorii.</text>
    <fact relation="price" value="moderate"/>
    <tree>(root být VERB (nsubj $0 PROPN) * (obl kategorie NOUN #0 (case v ADP) (amod střední ADJ #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) je ve střední cenové skupině.</text>
    <fact relation="price" value="moderate"/>
    <tree>(root být VERB (nsubj $0 PROPN) * (obl skupina NOUN #0 (case v ADP) (amod střední ADJ #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) je středně drahá.</text>
    <fact relation="price" value="střední"/>
    <tree>(root být VERB (nsubj $0 PROPN) * (pred drahý ADJ #0 (advmod středně ADV #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) patří do střední cenové kategorie.</text>
    <fact relation="price" value="střední"/>
    <tree>(root patřit VERB (nsubj $0 PROPN) * (obl kategorie NOUN #0 (case do ADP) (amod střední ADJ #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>Restaurace [Lucerna](name) patří do střední cenové kategorie.</text>
    <fact relation="price" value="střední"/>
    <tree>(root patřit VERB (nsubj $0 PROPN (clf restaurace NOUN) *) * (obl kategorie NOUN #0 (case do ADP) (amod střední ADJ #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má střední ceny.</text>
    <fact relation="price" value="střední"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0 (amod střední ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má průměrné ceny.</text>
    <fact relation="price" value="střední"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0 (amod průměrný ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má běžné ceny.</text>
    <fact relation="price" value="střední"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0 (amod běžný ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) je ve střední cenové kategorii.</text>
    <fact relation="price" value="střední"/>
    <tree>(root být VERB (nsubj $0 PROPN) * (obl kategorie NOUN #0 (case v ADP) (amod střední ADJ #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) je ve střední cenové skupině.</text>
    <fact relation="price" value="střední"/>
    <tree>(root být VERB (nsubj $0 PROPN) * (obl skupina NOUN #0 (case v ADP) (amod střední ADJ #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) je středně drahá.</text>
    <fact relation="price" value="průměrná"/>
    <tree>(root být VERB (nsubj $0 PROPN) * (pred drahý ADJ #0 (advmod středně ADV #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) patří do střední cenové kategorie.</text>
    <fact relation="price" value="průměrná"/>
    <tree>(root patřit VERB (nsubj $0 PROPN) * (obl kategorie NOUN #0 (case do ADP) (amod střední ADJ #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>Restaurace [Lucerna](name) patří do střední cenové kategorie.</text>
    <fact relation="price" value="průměrná"/>
    <tree>(root patřit VERB (nsubj $0 PROPN (clf restaurace NOUN) *) * (obl kategorie NOUN #0 (case do ADP) (amod střední ADJ #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má střední ceny.</text>
    <fact relation="price" value="průměrná"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0 (amod střední ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má průměrné ceny.</text>
    <fact relation="price" value="průměrná"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0 (amod průměrný ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má běžné ceny.</text>
    <fact relation="price" value="průměrná"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0 (amod běžný ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) je ve střední cenové kategorii.</text>
    <fact relation="price" value="průměrná"/>
    <tree>(root být VERB (nsubj $0 PROPN) * (obl kategorie NOUN #0 (case v ADP) (amod střední ADJ #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) je ve střední cenové skupině.</text>
    <fact relation="price" value="průměrná"/>
    <tree>(root být VERB (nsubj $0 PROPN) * (obl skupina NOUN #0 (case v ADP) (amod střední ADJ #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) je drahá.</text>
    <fact relation="price" value="expensive"/>
    <tree>(root být VERB (nsubj $0 PROPN) * (pred drahý ADJ #0))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má vysoké ceny.</text>
    <fact relation="price" value="expensive"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0 (amod vysoký ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má vyšší ceny.</text>
    <fact relation="price" value="expensive"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0 (amod vysoký ADJ Degree=Cmp #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>Restaurace [Lucerna](name) patří do vyšší cenové kategorie.</text>
    <fact relation="price" value="expensive"/>
    <tree>(root patřit VERB (nsubj $0 PROPN (clf restaurace NOUN) *) * (obl kategorie NOUN #0 (case do ADP) (amod vysoký ADJ Degree=Cmp #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) patří do vyšší cenové kategorie.</text>
    <fact relation="price" value="expensive"/>
    <tree>(root patřit VERB (nsubj $0 PROPN) * (obl kategorie NOUN #0 (case do ADP) (amod vysoký ADJ Degree=Cmp #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) je drahá.</text>
    <fact relation="price" value="high"/>
    <tree>(root být VERB (nsubj $0 PROPN) * (pred drahý ADJ #0))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má vysoké ceny.</text>
    <fact relation="price" value="high"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0 (amod vysoký ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má vyšší ceny.</text>
    <fact relation="price" value="high"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0 (amod vysoký ADJ Degree=Cmp #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>Restaurace [Lucerna](name) patří do vyšší cenové kategorie.</text>
    <fact relation="price" value="high"/>
    <tree>(root patřit VERB (nsubj $0 PROPN (clf restaurace NOUN) *) * (obl kategorie NOUN #0 (case do ADP) (amod vysoký ADJ Degree=Cmp #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) patří do vyšší cenové kategorie.</text>
    <fact relation="price" value="high"/>
    <tree>(root patřit VERB (nsubj $0 PROPN) * (obl kategorie NOUN #0 (case do ADP) (amod vysoký ADJ Degree=Cmp #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) je drahá.</text>
    <fact relation="price" value="drahý"/>
    <tree>(root být VERB (nsubj $0 PROPN) * (pred drahý ADJ #0))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má vysoké ceny.</text>
    <fact relation="price" value="drahý"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0 (amod vysoký ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má vyšší ceny.</text>
    <fact relation="price" value="drahý"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0 (amod vysoký ADJ Degree=Cmp #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>Restaurace [Lucerna](name) patří do vyšší cenové kategorie.</text>
    <fact relation="price" value="drahý"/>
    <tree>(root patřit VERB (nsubj $0 PROPN (clf restaurace NOUN) *) * (obl kategorie NOUN #0 (case do ADP) (amod vysoký ADJ Degree=Cmp #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) patří do vyšší cenové kategorie.</text>
    <fact relation="price" value="drahý"/>
    <tree>(root patřit VERB (nsubj $0 PROPN) * (obl kategorie NOUN #0 (case do ADP) (amod vysoký ADJ Degree=Cmp #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) je drahá.</text>
    <fact relation="price" value="drahá"/>
    <tree>(root být VERB (nsubj $0 PROPN) * (pred drahý ADJ #0))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má vysoké ceny.</text>
    <fact relation="price" value="drahá"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0 (amod vysoký ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má vyšší ceny.</text>
    <fact relation="price" value="drahá"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0 (amod vysoký ADJ Degree=Cmp #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>Restaurace [Lucerna](name) patří do vyšší cenové kategorie.</text>
    <fact relation="price" value="drahá"/>
    <tree>(root patřit VERB (nsubj $0 PROPN (clf restaurace NOUN) *) * (obl kategorie NOUN #0 (case do ADP) (amod vysoký ADJ Degree=Cmp #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) patří do vyšší cenové kategorie.</text>
    <fact relation="price" value="drahá"/>
    <tree>(root patřit VERB (nsubj $0 PROPN) * (obl kategorie NOUN #0 (case do ADP) (amod vysoký ADJ Degree=Cmp #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) je drahá.</text>
    <fact relation="price" value="drahé"/>
    <tree>(root být VERB (nsubj $0 PROPN) * (pred drahý ADJ #0))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má vysoké ceny.</text>
    <fact relation="price" value="drahé"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0 (amod vysoký ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má vyšší ceny.</text>
    <fact relation="price" value="drahé"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0 (amod vysoký ADJ Degree=Cmp #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>Restaurace [Lucerna](name) patří do vyšší cenové kategorie.</text>
    <fact relation="price" value="drahé"/>
    <tree>(root patřit VERB (nsubj $0 PROPN (clf restaurace NOUN) *) * (obl kategorie NOUN #0 (case do ADP) (amod vysoký ADJ Degree=Cmp #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) patří do vyšší cenové kategorie.</text>
    <fact relation="price" value="drahé"/>
    <tree>(root patřit VERB (nsubj $0 PROPN) * (obl kategorie NOUN #0 (case do ADP) (amod vysoký ADJ Degree=Cmp #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) je drahá.</text>
    <fact relation="price" value="vysoká"/>
    <tree>(root být VERB (nsubj $0 PROPN) * (pred drahý ADJ #0))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má vysoké ceny.</text>
    <fact relation="price" value="vysoká"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0 (amod vysoký ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má vyšší ceny.</text>
    <fact relation="price" value="vysoká"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0 (amod vysoký ADJ Degree=Cmp #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>Restaurace [Lucerna](name) patří do vyšší cenové kategorie.</text>
    <fact relation="price" value="vysoká"/>
    <tree>(root patřit VERB (nsubj $0 PROPN (clf restaurace NOUN) *) * (obl kategorie NOUN #0 (case do ADP) (amod vysoký ADJ Degree=Cmp #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) patří do vyšší cenové kategorie.</text>
    <fact relation="price" value="vysoká"/>
    <tree>(root patřit VERB (nsubj $0 PROPN) * (obl kategorie NOUN #0 (case do ADP) (amod vysoký ADJ Degree=Cmp #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) je drahá.</text>
    <fact relation="price" value="vyšší"/>
    <tree>(root být VERB (nsubj $0 PROPN) * (pred drahý ADJ #0))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má vysoké ceny.</text>
    <fact relation="price" value="vyšší"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0 (amod vysoký ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má vyšší ceny.</text>
    <fact relation="price" value="vyšší"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0 (amod vysoký ADJ Degree=Cmp #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>Restaurace [Lucerna](name) patří do vyšší cenové kategorie.</text>
    <fact relation="price" value="vyšší"/>
    <tree>(root patřit VERB (nsubj $0 PROPN (clf restaurace NOUN) *) * (obl kategorie NOUN #0 (case do ADP) (amod vysoký ADJ Degree=Cmp #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) patří do vyšší cenové kategorie.</text>
    <fact relation="price" value="vyšší"/>
    <tree>(root patřit VERB (nsubj $0 PROPN) * (obl kategorie NOUN #0 (case do ADP) (amod vysoký ADJ Degree=Cmp #0) (amod cenový ADJ #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má ceny do 20 liber.</text>
    <fact relation="price" value="less than £20"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0) (obl libra NOUN #0 (case do ADP) (nummod 20 NUM #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má ceny od 20 do 25 liber.</text>
    <fact relation="price" value="£20-25"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0) (obl 20 NUM #0 (case od ADP) *) (obl libra NOUN #0 (case do ADP) (nummod 25 NUM #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) má ceny nad 30 liber.</text>
    <fact relation="price" value="more than £30"/>
    <tree>(root mít VERB (nsubj $0 PROPN) * (obj cena NOUN Number=Plur #0) (obl libra NOUN Case=Acc #0 (case nad ADP) (nummod:gov 30 NUM #0) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>Nevím, jaké má [Lucerna](name) ceny.</text>
    <fact relation="price" value="none"/>
    <tree>(root vědět VERB Polarity=Neg #0 (nsubj "" PRON Number=Sing|Person=1|PronType=Prs) * (ccomp mít VERB #0 (obj jaký DET Animacy=Inan|Gender=Masc|Number=Plur|PronType=Int) * (nsubj $0 PROPN) (obj cena NOUN Number=Plur #0)))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>Nevím, jaké má [Lucerna](name) ceny.</text>
    <fact relation="price" value="?"/>
    <tree>(root vědět VERB Polarity=Neg #0 (nsubj "" PRON Number=Sing|Person=1|PronType=Prs) * (ccomp mít VERB #0 (obj jaký DET Animacy=Inan|Gender=Masc|Number=Plur|PronType=Int) * (nsubj $0 PROPN) (obj cena NOUN Number=Plur #0)))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) se nachází na adrese [Kaprova 36](address).</text>
    <fact relation="address" slot="1"/>
    <tree>(root "nacházet se" VERB (nsubj $0 PROPN) * (obl adresa NOUN (case na ADP) * (nmod $1 PROPN Case=Nom #0)))</tree>
    <sample>Lucerna</sample>
    <sample>Kaprova 36</sample>
  </entry>
  <entry>
    <text>Adresa restaurace [Lucerna](name) je [Kaprova 36](address).</text>
    <fact relation="address" slot="1"/>
    <tree>(root být VERB (nsubj adresa NOUN (nmod $0 PROPN (clf restaurace NOUN) *)) * (pred $1 PROPN #0))</tree>
    <sample>Lucerna</sample>
    <sample>Kaprova 36</sample>
  </entry>
  <entry>
    <text>Adresa [Lucerny](name) je [Kaprova 36](address).</text>
    <fact relation="address" slot="1"/>
    <tree>(root být VERB (nsubj adresa NOUN (nmod $0 PROPN)) * (pred $1 PROPN #0))</tree>
    <sample>Lucerna</sample>
    <sample>Kaprova 36</sample>
  </entry>
  <entry>
    <text>[Lucernu](name) najdete na adrese [Kaprova 36](address).</text>
    <fact relation="address" slot="1"/>
    <tree>(root najít VERB (obj $0 PROPN) (nsubj "" PRON Person=2|PronType=Prs) * (obl adresa NOUN (case na ADP) * (nmod $1 PROPN Case=Nom #0)))</tree>
    <sample>Lucerna</sample>
    <sample>Kaprova 36</sample>
  </entry>
  <entry>
    <text>[Lucerna](name) sídlí na adrese [Kaprova 36](address).</text>
    <fact relation="address" slot="1"/>
    <tree>(root sídlit VERB (nsubj $0 PROPN) * (obl adresa NOUN (case na ADP) * (nmod $1 PROPN Case=Nom #0)))</tree>
    <sample>Lucerna</sample>
    <sample>Kaprova 36</sample>
  </entry>
  <entry act="request">
    <text>Jaká je adresa?</text>
    <fact relation="address" value="?"/>
    <tree>(root být VERB Question=Yes (nsubj jaký DET Gender=Fem|PronType=Int) * (pred adresa NOUN #0))</tree>
  </entry>
  <entry>
    <text>Nevím, jakou má [Lucerna](name) adresu.</text>
    <fact relation="address" value="none"/>
    <tree>(root vědět VERB Polarity=Neg #0 (nsubj "" PRON Number=Sing|Person=1|PronType=Prs) * (ccomp mít VERB #0 (obj jaký DET Gender=Fem|PronType=Int) * (nsubj $0 PROPN) (obj adresa NOUN #0)))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>Nevím, jakou má [Lucerna](name) adresu.</text>
    <fact relation="address" value="?"/>
    <tree>(root vědět VERB Polarity=Neg #0 (nsubj "" PRON Number=Sing|Person=1|PronType=Prs) * (ccomp mít VERB #0 (obj jaký DET Gender=Fem|PronType=Int) * (nsubj $0 PROPN) (obj adresa NOUN #0)))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>Telefonní číslo restaurace [Lucerna](name) je [222 333 444](phone).</text>
    <fact relation="phone" slot="1"/>
    <tree>(root být VERB (nsubj číslo NOUN (amod telefonní ADJ) * (nmod $0 PROPN (clf restaurace NOUN) *)) * (pred $1 PROPN #0))</tree>
    <sample>Lucerna</sample>
    <sample>222 333 444</sample>
  </entry>
  <entry>
    <text>Telefonní číslo [Lucerny](name) je [222 333 444](phone).</text>
    <fact relation="phone" slot="1"/>
    <tree>(root být VERB (nsubj číslo NOUN (amod telefonní ADJ) * (nmod $0 PROPN)) * (pred $1 PROPN #0))</tree>
    <sample>Lucerna</sample>
    <sample>222 333 444</sample>
  </entry>
  <entry act="request">
    <text>Jaké je telefonní číslo?</text>
    <fact relation="phone" value="?"/>
    <tree>(root být VERB Question=Yes (nsubj jaký DET PronType=Int) * (pred číslo NOUN #0 (amod telefonní ADJ #0) *))</tree>
  </entry>
  <entry>
    <text>Nevím, jaké má [Lucerna](name) telefonní číslo.</text>
    <fact relation="phone" value="none"/>
    <tree>(root vědět VERB Polarity=Neg #0 (nsubj "" PRON Number=Sing|Person=1|PronType=Prs) * (ccomp mít VERB #0 (obj jaký DET Animacy=Inan|Gender=Masc|Number=Plur|PronType=Int) * (nsubj $0 PROPN) (obj číslo NOUN #0 (amod telefonní ADJ #0) *)))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>Nevím, jaké má [Lucerna](name) telefonní číslo.</text>
    <fact relation="phone" value="?"/>
    <tree>(root vědět VERB Polarity=Neg #0 (nsubj "" PRON Number=Sing|Person=1|PronType=Prs) * (ccomp mít VERB #0 (obj jaký DET Animacy=Inan|Gender=Masc|Number=Plur|PronType=Int) * (nsubj $0 PROPN) (obj číslo NOUN #0 (amod telefonní ADJ #0) *)))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>Poštovní směrovací číslo restaurace [Lucerna](name) je [110 00](postcode).</text>
    <fact relation="postcode" slot="1"/>
    <tree>(root být VERB (nsubj číslo NOUN (amod poštovní ADJ) (amod směrovací ADJ) * (nmod $0 PROPN (clf restaurace NOUN) *)) * (pred $1 PROPN #0))</tree>
    <sample>Lucerna</sample>
    <sample>110 00</sample>
  </entry>
  <entry>
    <text>Poštovní směrovací číslo [Lucerny](name) je [110 00](postcode).</text>
    <fact relation="postcode" slot="1"/>
    <tree>(root být VERB (nsubj číslo NOUN (amod poštovní ADJ) (amod směrovací ADJ) * (nmod $0 PROPN)) * (pred $1 PROPN #0))</tree>
    <sample>Lucerna</sample>
    <sample>110 00</sample>
  </entry>
  <entry act="request">
    <text>Jaké je poštovní směrovací číslo?</text>
    <fact relation="postcode" value="?"/>
    <tree>(root být VERB Question=Yes (nsubj jaký DET PronType=Int) * (pred číslo NOUN #0 (amod poštovní ADJ #0) (amod směrovací ADJ #0) *))</tree>
  </entry>
  <entry>
    <text>Nevím, jaké má [Lucerna](name) poštovní směrovací číslo.</text>
    <fact relation="postcode" value="none"/>
    <tree>(root vědět VERB Polarity=Neg #0 (nsubj "" PRON Number=Sing|Person=1|PronType=Prs) * (ccomp mít VERB #0 (obj jaký DET Animacy=Inan|Gender=Masc|Number=Plur|PronType=Int) * (nsubj $0 PROPN) (obj číslo NOUN #0 (amod poštovní ADJ #0) (amod směrovací ADJ #0) *)))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry>
    <text>Nevím, jaké má [Lucerna](name) poštovní směrovací číslo.</text>
    <fact relation="postcode" value="?"/>
    <tree>(root vědět VERB Polarity=Neg #0 (nsubj "" PRON Number=Sing|Person=1|PronType=Prs) * (ccomp mít VERB #0 (obj jaký DET Animacy=Inan|Gender=Masc|Number=Plur|PronType=Int) * (nsubj $0 PROPN) (obj číslo NOUN #0 (amod poštovní ADJ #0) (amod směrovací ADJ #0) *)))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry act="greet">
    <text>Dobrý den, s čím vám mohu pomoci?</text>
    <tree>(root den NOUN Question=Yes (amod dobrý ADJ) * (acl:relcl moci VERB (obl co PRON PronType=Rel (case s ADP) *) (iobj "" PRON Case=Dat|Person=2|PronType=Prs) (nsubj "" PRON Number=Sing|Person=1|PronType=Prs) * (xcomp pomoci VERB VerbForm=Inf)))</tree>
  </entry>
  <entry act="greet">
    <text>Dobrý den, jakou restauraci hledáte?</text>
    <tree>(root den NOUN Question=Yes (amod dobrý ADJ) * (ccomp hledat VERB (obj restaurace NOUN (det jaký DET PronType=Int) *) (nsubj "" PRON Person=2|PronType=Prs) *))</tree>
  </entry>
  <entry act="goodbye">
    <text>Na shledanou.</text>
    <tree>(root "Na shledanou" INTJ Fixed=Yes)</tree>
  </entry>
  <entry act="goodbye">
    <text>Děkuji a na shledanou.</text>
    <tree>(root "Děkuji a na shledanou" INTJ Fixed=Yes)</tree>
  </entry>
  <entry act="goodbye">
    <text>Na shledanou a dobrou chuť.</text>
    <tree>(root "Na shledanou a dobrou chuť" INTJ Fixed=Yes)</tree>
  </entry>
  <entry act="no_match">
    <text>Bohužel jsem nenašla žádnou restauraci.</text>
    <tree>(root najít VERB Polarity=Neg|Tense=Past (advmod bohužel ADV) (nsubj "" PRON Number=Sing|Person=1|PronType=Prs) * (obj restaurace NOUN (det žádný DET) *))</tree>
  </entry>
  <entry act="no_match">
    <text>Omlouvám se, ale nenašla jsem žádné restaurace.</text>
    <tree>(root ale CCONJ (conj "omlouvat se" VERB (nsubj "" PRON Number=Sing|Person=1|PronType=Prs) *) (conj najít VERB Polarity=Neg|Tense=Past (nsubj "" PRON Number=Sing|Person=1|PronType=Prs) * (obj restaurace NOUN Number=Plur (det žádný DET) *)))</tree>
  </entry>
  <entry act="no_match">
    <text>Je mi líto, ale nenašla jsem žádnou restauraci.</text>
    <tree>(root ale CCONJ (conj být VERB (iobj "" PRON Case=Dat|Number=Sing|Person=1|PronType=Prs) (advmod líto ADV)) (conj najít VERB Polarity=Neg|Tense=Past (nsubj "" PRON Number=Sing|Person=1|PronType=Prs) * (obj restaurace NOUN (det žádný DET) *)))</tree>
  </entry>
  <entry act="no_match">
    <text>Bohužel tu není žádná restaurace.</text>
    <tree>(root být VERB Polarity=Neg (advmod bohužel ADV) (advmod tu ADV) * (nsubj restaurace NOUN (det žádný DET) *))</tree>
  </entry>
  <entry act="no_match">
    <text>Bohužel tu nejsou žádné restaurace.</text>
    <tree>(root být VERB Polarity=Neg (advmod bohužel ADV) (advmod tu ADV) * (nsubj restaurace NOUN Number=Plur (det žádný DET) *))</tree>
  </entry>
  <entry act="no_match">
    <text>Nenašla jsem žádné restaurace.</text>
    <tree>(root najít VERB Polarity=Neg|Tense=Past (nsubj "" PRON Number=Sing|Person=1|PronType=Prs) * (obj restaurace NOUN Number=Plur (det žádný DET) *))</tree>
  </entry>
  <entry act="no_match">
    <text>V [Karlíně](area) bohužel nejsou žádné restaurace.</text>
    <fact relation="area" slot="1"/>
    <tree>(root být VERB Polarity=Neg (obl $1 PROPN #0 (case v ADP) *) (advmod bohužel ADV) * (nsubj restaurace NOUN Number=Plur (det žádný DET) *))</tree>
    <sample></sample>
    <sample>Karlín</sample>
  </entry>
  <entry act="no_match">
    <text>V [Karlíně](area) bohužel není žádná restaurace.</text>
    <fact relation="area" slot="1"/>
    <tree>(root být VERB Polarity=Neg (obl $1 PROPN #0 (case v ADP) *) (advmod bohužel ADV) * (nsubj restaurace NOUN (det žádný DET) *))</tree>
    <sample></sample>
    <sample>Karlín</sample>
  </entry>
  <entry act="no_match">
    <text>V [Karlíně](area) nejsou žádné restaurace.</text>
    <fact relation="area" slot="1"/>
    <tree>(root být VERB Polarity=Neg (obl $1 PROPN #0 (case v ADP) *) * (nsubj restaurace NOUN Number=Plur (det žádný DET) *))</tree>
    <sample></sample>
    <sample>Karlín</sample>
  </entry>
  <entry act="no_match">
    <text>V [Karlíně](area) není žádná restaurace.</text>
    <fact relation="area" slot="1"/>
    <tree>(root být VERB Polarity=Neg (obl $1 PROPN #0 (case v ADP) *) * (nsubj restaurace NOUN (det žádný DET) *))</tree>
    <sample></sample>
    <sample>Karlín</sample>
  </entry>
  <entry act="no_match">
    <text>Poblíž [Karlova mostu](near) bohužel nejsou žádné restaurace.</text>
    <fact relation="near" slot="1"/>
    <tree>(root být VERB Polarity=Neg (obl $1 PROPN #0 (case poblíž ADP) *) (advmod bohužel ADV) * (nsubj restaurace NOUN Number=Plur (det žádný DET) *))</tree>
    <sample></sample>
    <sample>Karlův most</sample>
  </entry>
  <entry act="no_match">
    <text>Poblíž [Karlova mostu](near) bohužel není žádná restaurace.</text>
    <fact relation="near" slot="1"/>
    <tree>(root být VERB Polarity=Neg (obl $1 PROPN #0 (case poblíž ADP) *) (advmod bohužel ADV) * (nsubj restaurace NOUN (det žádný DET) *))</tree>
    <sample></sample>
    <sample>Karlův most</sample>
  </entry>
  <entry act="only_match">
    <text>[Lucerna](name) je jediná restaurace.</text>
    <tree>(root být VERB (nsubj $0 PROPN) * (pred restaurace NOUN (amod jediný ADJ) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry act="only_match">
    <text>Omlouvám se, ale [Lucerna](name) je jediná restaurace.</text>
    <tree>(root ale CCONJ (conj "omlouvat se" VERB (nsubj "" PRON Number=Sing|Person=1|PronType=Prs) *) (conj být VERB (nsubj $0 PROPN) * (pred restaurace NOUN (amod jediný ADJ) *)))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry act="only_match">
    <text>Jediná restaurace je [Lucerna](name).</text>
    <tree>(root být VERB (nsubj restaurace NOUN (amod jediný ADJ) *) * (pred $0 PROPN))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry act="only_match">
    <text>Omlouvám se, ale jediná restaurace je [Lucerna](name).</text>
    <tree>(root ale CCONJ (conj "omlouvat se" VERB (nsubj "" PRON Number=Sing|Person=1|PronType=Prs) *) (conj být VERB (nsubj restaurace NOUN (amod jediný ADJ) *) * (pred $0 PROPN)))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry act="count">
    <text>Našla jsem [5](count) restaurací.</text>
    <fact relation="count" slot="1"/>
    <tree>(root najít VERB Tense=Past (nsubj "" PRON Number=Sing|Person=1|PronType=Prs) * (obj restaurace NOUN (nummod $1 NUM #0) *))</tree>
    <sample></sample>
    <sample>5</sample>
  </entry>
  <entry act="count">
    <text>Mám tu [5](count) restaurací.</text>
    <fact relation="count" slot="1"/>
    <tree>(root mít VERB (nsubj "" PRON Number=Sing|Person=1|PronType=Prs) * (advmod tu ADV) (obj restaurace NOUN (nummod $1 NUM #0) *))</tree>
    <sample></sample>
    <sample>5</sample>
  </entry>
  <entry act="count">
    <text>V nabídce je [5](count) restaurací.</text>
    <fact relation="count" slot="1"/>
    <tree>(root být VERB (obl nabídka NOUN (case v ADP) *) * (nsubj restaurace NOUN (nummod $1 NUM #0) *))</tree>
    <sample></sample>
    <sample>5</sample>
  </entry>
  <entry act="count">
    <text>V [Karlíně](area) je [5](count) restaurací.</text>
    <fact relation="area" slot="1"/>
    <fact relation="count" slot="2"/>
    <tree>(root být VERB (obl $1 PROPN #0 (case v ADP) *) * (nsubj restaurace NOUN (nummod $2 NUM #1) *))</tree>
    <sample></sample>
    <sample>Karlín</sample>
    <sample>5</sample>
  </entry>
  <entry act="count">
    <text>V [Karlíně](area) jsem našla [5](count) restaurací.</text>
    <fact relation="area" slot="1"/>
    <fact relation="count" slot="2"/>
    <tree>(root najít VERB Tense=Past (obl $1 PROPN #0 (case v ADP) *) (nsubj "" PRON Number=Sing|Person=1|PronType=Prs) * (obj restaurace NOUN (nummod $2 NUM #1) *))</tree>
    <sample></sample>
    <sample>Karlín</sample>
    <sample>5</sample>
  </entry>
  <entry act="count">
    <text>Poblíž [Karlova mostu](near) se nachází [5](count) restaurací.</text>
    <fact relation="near" slot="1"/>
    <fact relation="count" slot="2"/>
    <tree>(root "nacházet se" VERB (obl $1 PROPN #0 (case poblíž ADP) *) * (nsubj restaurace NOUN (nummod $2 NUM #1) *))</tree>
    <sample></sample>
    <sample>Karlův most</sample>
    <sample>5</sample>
  </entry>
  <entry act="count">
    <text>Poblíž [Karlova mostu](near) jsem našla [5](count) restaurací.</text>
    <fact relation="near" slot="1"/>
    <fact relation="count" slot="2"/>
    <tree>(root najít VERB Tense=Past (obl $1 PROPN #0 (case poblíž ADP) *) (nsubj "" PRON Number=Sing|Person=1|PronType=Prs) * (obj restaurace NOUN (nummod $2 NUM #1) *))</tree>
    <sample></sample>
    <sample>Karlův most</sample>
    <sample>5</sample>
  </entry>
  <entry act="confirm">
    <text>Hledáte tedy restauraci?</text>
    <tree>(root hledat VERB Question=Yes (nsubj "" PRON Person=2|PronType=Prs) * (advmod tedy ADV) (obj restaurace NOUN))</tree>
  </entry>
  <entry act="confirm">
    <text>Mohu se ujistit, že hledáte restauraci?</text>
    <tree>(root moci VERB Question=Yes (nsubj "" PRON Number=Sing|Person=1|PronType=Prs) * (expl:pv "" PRON Case=Acc|PronType=Prs|Reflex=Yes) (xcomp ujistit VERB VerbForm=Inf) (ccomp hledat VERB (mark že SCONJ) (nsubj "" PRON Person=2|PronType=Prs) * (obj restaurace NOUN)))</tree>
  </entry>
  <entry act="confirm">
    <text>Rozumím správně, že hledáte restauraci?</text>
    <tree>(root rozumět VERB Question=Yes (nsubj "" PRON Number=Sing|Person=1|PronType=Prs) * (advmod správně ADV) (ccomp hledat VERB (mark že SCONJ) (nsubj "" PRON Person=2|PronType=Prs) * (obj restaurace NOUN)))</tree>
  </entry>
  <entry act="confirm">
    <text>Přejete si restauraci?</text>
    <tree>(root "přát si" VERB Question=Yes (nsubj "" PRON Person=2|PronType=Prs) * (obj restaurace NOUN))</tree>
  </entry>
  <entry act="anything_more">
    <text>Mohu vám pomoci s něčím dalším?</text>
    <tree>(root moci VERB Question=Yes (nsubj "" PRON Number=Sing|Person=1|PronType=Prs) * (iobj "" PRON Case=Dat|Person=2|PronType=Prs) (xcomp pomoci VERB VerbForm=Inf (obl něco PRON (case s ADP) *) (xcomp další ADJ Animacy=Inan|Case=Loc|Gender=Masc)))</tree>
  </entry>
  <entry act="anything_more">
    <text>Mohu pro vás ještě něco udělat?</text>
    <tree>(root moci VERB Question=Yes (nsubj "" PRON Number=Sing|Person=1|PronType=Prs) * (obl "" PRON Case=Acc|Person=2|PronType=Prs (case pro ADP) *) (advmod ještě ADV) (obj něco PRON) (xcomp udělat VERB VerbForm=Inf))</tree>
  </entry>
  <entry act="anything_more">
    <text>Potřebujete ještě něco?</text>
    <tree>(root potřebovat VERB Question=Yes (nsubj "" PRON Person=2|PronType=Prs) * (advmod ještě ADV) (obj něco PRON))</tree>
  </entry>
  <entry act="offer_booking">
    <text>Mám vám zarezervovat stůl?</text>
    <tree>(root mít VERB Question=Yes (nsubj "" PRON Number=Sing|Person=1|PronType=Prs) * (iobj "" PRON Case=Dat|Person=2|PronType=Prs) (xcomp zarezervovat VERB VerbForm=Inf (obj stůl NOUN)))</tree>
  </entry>
  <entry act="offer_booking">
    <text>Mám vám v [Lucerně](name) zarezervovat stůl?</text>
    <tree>(root mít VERB Question=Yes (nsubj "" PRON Number=Sing|Person=1|PronType=Prs) * (iobj "" PRON Case=Dat|Person=2|PronType=Prs) (obl $0 PROPN (case v ADP) *) (xcomp zarezervovat VERB VerbForm=Inf (obj stůl NOUN)))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry act="booked">
    <text>Zarezervovala jsem vám stůl.</text>
    <tree>(root zarezervovat VERB Tense=Past (nsubj "" PRON Number=Sing|Person=1|PronType=Prs) * (iobj "" PRON Case=Dat|Person=2|PronType=Prs) (obj stůl NOUN))</tree>
  </entry>
  <entry act="booked">
    <text>Zarezervovala jsem vám stůl v [Lucerně](name).</text>
    <tree>(root zarezervovat VERB Tense=Past (nsubj "" PRON Number=Sing|Person=1|PronType=Prs) * (iobj "" PRON Case=Dat|Person=2|PronType=Prs) (obj stůl NOUN) (obl $0 PROPN (case v ADP) *))</tree>
    <sample>Lucerna</sample>
  </entry>
  <entry act="no_booking">
    <text>Stůl se bohužel nepodařilo zarezervovat.</text>
    <tree>(root podařit VERB Polarity=Neg|Tense=Past (obj stůl NOUN) (expl:pv "" PRON Case=Acc|PronType=Prs|Reflex=Yes) (advmod bohužel ADV) * (xcomp zarezervovat VERB VerbForm=Inf))</tree>
  </entry>
  <entry act="no_booking">
    <text>Stůl v [Lucerně](name) se bohužel nepodařilo zarezervovat.</text>
    <tree>(root podařit VERB Polarity=Neg|Tense=Past (obj stůl NOUN (nmod $0 PROPN (case v ADP) *)) (expl:pv "" PRON Case=Acc|PronType=Prs|Reflex=Yes) (advmod bohužel ADV) * (xcomp zarezervovat VERB VerbForm=Inf))</tree>
    <sample>Lucerna</sample>
  </entry>
</lexicon>
