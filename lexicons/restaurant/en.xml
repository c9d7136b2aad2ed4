<?xml version='1.0' encoding='UTF-8'?>
<lexicon format="1" name="restaurant" lang="en">
  <ontology entity="restaurant">
    <word>restaurant</word>
    <word>place</word>
    <word>spot</word>
    <word>eatery</word>
    <word>establishment</word>
    <word>venue</word>
    <relation name="type" kind="text" label="kind of place">
      <alias>eatType</alias>
      <alias>kind</alias>
    </relation>
    <relation name="food" kind="text" label="cuisine">
      <alias>cuisine</alias>
      <alias>food_type</alias>
    </relation>
    <relation name="price_range" kind="text" label="price range" better="low">
      <level>cheap = inexpensive = low = less than £20</level>
      <level>moderate = £20-25</level>
      <level>expensive = high = pricey = more than £30</level>
    </relation>
    <relation name="price" kind="money" label="price" better="low"/>
    <relation name="address" kind="text" label="address">
      <alias>addr</alias>
    </relation>
    <relation name="area" kind="text" label="area">
      <alias>neighbourhood</alias>
      <alias>neighborhood</alias>
      <alias>district</alias>
    </relation>
    <relation name="near" kind="text" label="location"/>
    <relation name="food_quality" kind="rating" label="food" worst="1" best="5">
      <word>food</word>
      <word>meal</word>
      <word>dish</word>
      <word>cuisine</word>
      <word>cooking</word>
      <word>fare</word>
    </relation>
    <relation name="service" kind="rating" label="service" worst="1" best="5">
      <word>service</word>
      <word>staff</word>
      <word>waiter</word>
      <word>waitress</word>
      <word>server</word>
      <word>waitstaff</word>
    </relation>
    <relation name="atmosphere" kind="rating" label="atmosphere" worst="1" best="5">
      <alias>ambience</alias>
      <alias>ambiance</alias>
      <alias>decor</alias>
      <word>atmosphere</word>
      <word>ambience</word>
      <word>ambiance</word>
      <word>decor</word>
      <word>setting</word>
      <word>vibe</word>
    </relation>
    <relation name="value" kind="rating" label="value" worst="1" best="5">
      <alias>value_for_money</alias>
      <word>value</word>
      <word>price</word>
      <word>pricing</word>
      <word>cost</word>
    </relation>
    <relation name="overall" kind="rating" label="overall rating" worst="1" best="5">
      <alias>overall_quality</alias>
      <word>experience</word>
    </relation>
    <relation name="customer_rating" kind="text" label="customer rating" better="high">
      <alias>customer rating</alias>
      <level>low = 1 out of 5</level>
      <level>2 out of 5</level>
      <level>average = 3 out of 5</level>
      <level>4 out of 5</level>
      <level>high = 5 out of 5</level>
    </relation>
    <relation name="good_for_meal" kind="text" label="meal">
      <alias>meal</alias>
    </relation>
    <relation name="family_friendly" kind="boolean" label="suitability for families" better="high">
      <alias>familyFriendly</alias>
    </relation>
    <relation name="kids_allowed" kind="boolean" label="policy on children" better="high"/>
    <relation name="phone" kind="text" label="phone number">
      <alias>phone_number</alias>
      <alias>telephone</alias>
    </relation>
    <relation name="postcode" kind="text" label="postcode">
      <alias>postal_code</alias>
      <alias>zip_code</alias>
    </relation>
    <relation name="count" kind="number" label="number of matches"/>
  </ontology>
  <term relation="food" value="Fast food" text="fast food"/>
  <term relation="area" value="city centre" text="city centre" definite="true"/>
  <term relation="area" value="city center" text="city center" definite="true"/>
  <term relation="area" value="town centre" text="town centre" definite="true"/>
  <term relation="area" value="town center" text="town center" definite="true"/>
  <term relation="area" value="centre" text="centre" definite="true"/>
  <term relation="area" value="center" text="center" definite="true"/>
  <term relation="area" value="north" text="north" definite="true"/>
  <term relation="area" value="south" text="south" definite="true"/>
  <term relation="area" value="east" text="east" definite="true"/>
  <term relation="area" value="west" text="west" definite="true"/>
  <term relation="area" value="old town" text="old town" definite="true"/>
  <term relation="area" value="suburbs" text="suburbs" definite="true"/>
  <term relation="near" value="river" text="river" definite="true"/>
  <term relation="near" value="riverside" text="riverside" definite="true"/>
  <term relation="near" value="station" text="station" definite="true"/>
  <term relation="near" value="airport" text="airport" definite="true"/>
  <term relation="near" value="park" text="park" definite="true"/>
  <term relation="near" value="beach" text="beach" definite="true"/>
  <term relation="near" value="harbour" text="harbour" definite="true"/>
  <term relation="near" value="city centre" text="city centre" definite="true"/>
  <term relation="near" value="Powder Tower" text="Powder Tower" definite="true"/>
  <term relation="near" value="TV Tower" text="TV Tower" definite="true"/>
  <term relation="near" value="Petřín Tower" text="Petřín Tower" definite="true"/>
  <entry>
    <text>[Orso](name) is a [pub](type).</text>
    <fact relation="type" slot="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred $1 NOUN Definite=Ind #0))</tree>
    <sample>Orso</sample>
    <sample>pub</sample>
  </entry>
  <entry act="request">
    <text>What kind of place are you looking for?</text>
    <fact relation="type" value="?"/>
    <tree>(root look VERB Aspect=Prog|Question=Yes (obl kind NOUN #0 (det what DET PronType=Int) * (nmod place NOUN (case of ADP) *)) (nsubj you PRON Person=2|PronType=Prs) * (case for ADP))</tree>
  </entry>
  <entry act="request">
    <text>What kind of place would you like?</text>
    <fact relation="type" value="?"/>
    <tree>(root like VERB Mood=Cnd|Question=Yes (obj kind NOUN #0 (det what DET PronType=Int) * (nmod place NOUN (case of ADP) *)) (nsubj you PRON Person=2|PronType=Prs) *)</tree>
  </entry>
  <entry>
    <text>[Orso](name) serves [Italian](food) food.</text>
    <fact relation="food" slot="1"/>
    <tree>(root serve VERB (nsubj $0 PROPN) * (obj food NOUN (amod $1 ADJ #0) *))</tree>
    <sample>Orso</sample>
    <sample>Italian</sample>
  </entry>
  <entry>
    <text>[Orso](name) is an [Italian](food) restaurant.</text>
    <fact relation="food" slot="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred restaurant NOUN Definite=Ind (amod $1 ADJ #0) *))</tree>
    <sample>Orso</sample>
    <sample>Italian</sample>
  </entry>
  <entry>
    <text>[Orso](name) offers [Italian](food) food.</text>
    <fact relation="food" slot="1"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj food NOUN (amod $1 ADJ #0) *))</tree>
    <sample>Orso</sample>
    <sample>Italian</sample>
  </entry>
  <entry>
    <text>[Orso](name) offers [Italian](food) cuisine.</text>
    <fact relation="food" slot="1"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj cuisine NOUN (amod $1 ADJ #0) *))</tree>
    <sample>Orso</sample>
    <sample>Italian</sample>
  </entry>
  <entry>
    <text>[Orso](name) offers [Italian](food) dishes.</text>
    <fact relation="food" slot="1"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj dish NOUN Number=Plur (amod $1 ADJ #0) *))</tree>
    <sample>Orso</sample>
    <sample>Italian</sample>
  </entry>
  <entry>
    <text>[Orso](name) serves [Italian](food) cuisine.</text>
    <fact relation="food" slot="1"/>
    <tree>(root serve VERB (nsubj $0 PROPN) * (obj cuisine NOUN (amod $1 ADJ #0) *))</tree>
    <sample>Orso</sample>
    <sample>Italian</sample>
  </entry>
  <entry>
    <text>[Orso](name) serves [Italian](food) dishes.</text>
    <fact relation="food" slot="1"/>
    <tree>(root serve VERB (nsubj $0 PROPN) * (obj dish NOUN Number=Plur (amod $1 ADJ #0) *))</tree>
    <sample>Orso</sample>
    <sample>Italian</sample>
  </entry>
  <entry act="confirm">
    <text>Is any kind of food fine?</text>
    <fact relation="food" value="dont_care"/>
    <tree>(root be VERB Question=Yes (nsubj kind NOUN #0 (det any DET #0) * (nmod food NOUN #0 (case of ADP #0) *)) * (pred fine ADJ))</tree>
  </entry>
  <entry act="confirm">
    <text>Is any kind of food all right?</text>
    <fact relation="food" value="dont_care"/>
    <tree>(root be VERB (pred kind NOUN #0 (det any DET #0) * (nmod food NOUN #0 (case of ADP #0) *)) (advmod right ADV (advmod all ADV) *) (punct ? PUNCT))</tree>
  </entry>
  <entry act="request">
    <text>What kind of food would you like?</text>
    <fact relation="food" value="?"/>
    <tree>(root like VERB Mood=Cnd|Question=Yes (obj kind NOUN #0 (det what DET PronType=Int) * (nmod food NOUN #0 (case of ADP) *)) (nsubj you PRON Person=2|PronType=Prs) *)</tree>
  </entry>
  <entry act="request">
    <text>Which cuisine do you prefer?</text>
    <fact relation="food" value="?"/>
    <tree>(root prefer VERB Question=Yes (obj cuisine NOUN #0 (det which DET PronType=Int) *) (nsubj you PRON Person=2|PronType=Prs) *)</tree>
  </entry>
  <entry act="request">
    <text>What type of food are you looking for?</text>
    <fact relation="food" value="?"/>
    <tree>(root look VERB Aspect=Prog|Question=Yes (obl type NOUN #0 (det what DET PronType=Int) * (nmod food NOUN #0 (case of ADP) *)) (nsubj you PRON Person=2|PronType=Prs) * (case for ADP))</tree>
  </entry>
  <entry>
    <text>[Orso](name) serves fast food.</text>
    <fact relation="food" value="fast food"/>
    <tree>(root serve VERB (nsubj $0 PROPN) * (obj food NOUN #0 (amod fast ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) offers fast food.</text>
    <fact relation="food" value="fast food"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj food NOUN #0 (amod fast ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) serves seafood.</text>
    <fact relation="food" value="seafood"/>
    <tree>(root serve VERB (nsubj $0 PROPN) * (obj seafood NOUN #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) offers seafood.</text>
    <fact relation="food" value="seafood"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj seafood NOUN #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) serves sea food.</text>
    <fact relation="food" value="sea food"/>
    <tree>(root serve VERB (nsubj $0 PROPN) * (obj food NOUN #0 (compound sea NOUN #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) offers sea food.</text>
    <fact relation="food" value="sea food"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj food NOUN #0 (compound sea NOUN #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) serves comfort food.</text>
    <fact relation="food" value="comfort food"/>
    <tree>(root serve VERB (nsubj $0 PROPN) * (obj food NOUN #0 (compound comfort NOUN #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) offers comfort food.</text>
    <fact relation="food" value="comfort food"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj food NOUN #0 (compound comfort NOUN #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) serves street food.</text>
    <fact relation="food" value="street food"/>
    <tree>(root serve VERB (nsubj $0 PROPN) * (obj food NOUN #0 (compound street NOUN #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) offers street food.</text>
    <fact relation="food" value="street food"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj food NOUN #0 (compound street NOUN #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) serves soul food.</text>
    <fact relation="food" value="soul food"/>
    <tree>(root serve VERB (nsubj $0 PROPN) * (obj food NOUN #0 (compound soul NOUN #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) offers soul food.</text>
    <fact relation="food" value="soul food"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj food NOUN #0 (compound soul NOUN #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) serves health food.</text>
    <fact relation="food" value="health food"/>
    <tree>(root serve VERB (nsubj $0 PROPN) * (obj food NOUN #0 (compound health NOUN #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) offers health food.</text>
    <fact relation="food" value="health food"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj food NOUN #0 (compound health NOUN #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) serves finger food.</text>
    <fact relation="food" value="finger food"/>
    <tree>(root serve VERB (nsubj $0 PROPN) * (obj food NOUN #0 (compound finger NOUN #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) offers finger food.</text>
    <fact relation="food" value="finger food"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj food NOUN #0 (compound finger NOUN #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) serves pub food.</text>
    <fact relation="food" value="pub food"/>
    <tree>(root serve VERB (nsubj $0 PROPN) * (obj food NOUN #0 (compound pub NOUN #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) offers pub food.</text>
    <fact relation="food" value="pub food"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj food NOUN #0 (compound pub NOUN #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) serves junk food.</text>
    <fact relation="food" value="junk food"/>
    <tree>(root serve VERB (nsubj $0 PROPN) * (obj food NOUN #0 (compound junk NOUN #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) offers junk food.</text>
    <fact relation="food" value="junk food"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj food NOUN #0 (compound junk NOUN #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) serves pizza.</text>
    <fact relation="food" value="pizza"/>
    <tree>(root serve VERB (nsubj $0 PROPN) * (obj pizza NOUN #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) offers pizza.</text>
    <fact relation="food" value="pizza"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj pizza NOUN #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) serves pasta.</text>
    <fact relation="food" value="pasta"/>
    <tree>(root serve VERB (nsubj $0 PROPN) * (obj pasta NOUN #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) offers pasta.</text>
    <fact relation="food" value="pasta"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj pasta NOUN #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) serves sushi.</text>
    <fact relation="food" value="sushi"/>
    <tree>(root serve VERB (nsubj $0 PROPN) * (obj sushi NOUN #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) offers sushi.</text>
    <fact relation="food" value="sushi"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj sushi NOUN #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) serves ramen.</text>
    <fact relation="food" value="ramen"/>
    <tree>(root serve VERB (nsubj $0 PROPN) * (obj ramen NOUN #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) offers ramen.</text>
    <fact relation="food" value="ramen"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj ramen NOUN #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) serves barbecue.</text>
    <fact relation="food" value="barbecue"/>
    <tree>(root serve VERB (nsubj $0 PROPN) * (obj barbecue NOUN #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) offers barbecue.</text>
    <fact relation="food" value="barbecue"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj barbecue NOUN #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) serves dim sum.</text>
    <fact relation="food" value="dim sum"/>
    <tree>(root serve VERB (nsubj $0 PROPN) * (obj sum NOUN #0 (amod dim ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) offers dim sum.</text>
    <fact relation="food" value="dim sum"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj sum NOUN #0 (amod dim ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) serves tapas.</text>
    <fact relation="food" value="tapas"/>
    <tree>(root serve VERB (nsubj $0 PROPN) * (obj tapas NOUN Number=Sing #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) offers tapas.</text>
    <fact relation="food" value="tapas"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj tapas NOUN Number=Sing #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) serves burgers.</text>
    <fact relation="food" value="burgers"/>
    <tree>(root serve VERB (nsubj $0 PROPN) * (obj burger NOUN Number=Plur #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) offers burgers.</text>
    <fact relation="food" value="burgers"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj burger NOUN Number=Plur #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) serves noodles.</text>
    <fact relation="food" value="noodles"/>
    <tree>(root serve VERB (nsubj $0 PROPN) * (obj noodle NOUN Number=Plur #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) offers noodles.</text>
    <fact relation="food" value="noodles"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj noodle NOUN Number=Plur #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) serves sandwiches.</text>
    <fact relation="food" value="sandwiches"/>
    <tree>(root serve VERB (nsubj $0 PROPN) * (obj sandwich NOUN Number=Plur #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) offers sandwiches.</text>
    <fact relation="food" value="sandwiches"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj sandwich NOUN Number=Plur #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) serves steak.</text>
    <fact relation="food" value="steak"/>
    <tree>(root serve VERB (nsubj $0 PROPN) * (obj steak NOUN #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) offers steak.</text>
    <fact relation="food" value="steak"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj steak NOUN #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) serves fish and chips.</text>
    <fact relation="food" value="fish and chips"/>
    <tree>(root serve VERB (nsubj $0 PROPN) * (obj and CCONJ (conj fish NOUN #0) (conj chip NOUN Number=Plur #0)))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) offers fish and chips.</text>
    <fact relation="food" value="fish and chips"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj and CCONJ (conj fish NOUN #0) (conj chip NOUN Number=Plur #0)))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) serves curry.</text>
    <fact relation="food" value="curry"/>
    <tree>(root serve VERB (nsubj $0 PROPN) * (obj curry NOUN #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) offers curry.</text>
    <fact relation="food" value="curry"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj curry NOUN #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) serves coffee.</text>
    <fact relation="food" value="coffee"/>
    <tree>(root serve VERB (nsubj $0 PROPN) * (obj coffee NOUN #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) offers coffee.</text>
    <fact relation="food" value="coffee"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj coffee NOUN #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) serves desserts.</text>
    <fact relation="food" value="desserts"/>
    <tree>(root serve VERB (nsubj $0 PROPN) * (obj dessert NOUN Number=Plur #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) offers desserts.</text>
    <fact relation="food" value="desserts"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj dessert NOUN Number=Plur #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) serves tacos.</text>
    <fact relation="food" value="tacos"/>
    <tree>(root serve VERB (nsubj $0 PROPN) * (obj taco NOUN Number=Plur #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) offers tacos.</text>
    <fact relation="food" value="tacos"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj taco NOUN Number=Plur #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) serves any kind of food.</text>
    <fact relation="food" value="dont_care"/>
    <tree>(root serve VERB (nsubj $0 PROPN) * (obj kind NOUN #0 (det any DET) * (nmod food NOUN #0 (case of ADP) *)))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is in the [medium](price_range) price range.</text>
    <fact relation="price_range" slot="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred range NOUN Definite=Def (case in ADP) (compound price NOUN (amod $1 ADJ #0) *) *))</tree>
    <sample>Orso</sample>
    <sample>medium</sample>
  </entry>
  <entry>
    <text>[Orso](name) has prices in the [medium](price_range) range.</text>
    <fact relation="price_range" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj price NOUN Number=Plur (nmod range NOUN Definite=Def (case in ADP) (amod $1 ADJ #0) *)))</tree>
    <sample>Orso</sample>
    <sample>medium</sample>
  </entry>
  <entry act="confirm">
    <text>Is any price range fine?</text>
    <fact relation="price_range" value="dont_care"/>
    <tree>(root be VERB Question=Yes (nsubj range NOUN #0 (det any DET #0) (compound price NOUN #0) *) * (pred fine ADJ))</tree>
  </entry>
  <entry act="confirm">
    <text>Is any price range all right?</text>
    <fact relation="price_range" value="dont_care"/>
    <tree>(root be VERB Question=Yes (nsubj range NOUN #0 (det any DET #0) (compound price NOUN #0) *) * (pred right ADV (advmod all ADV) *))</tree>
  </entry>
  <entry act="request">
    <text>What price range are you looking for?</text>
    <fact relation="price_range" value="?"/>
    <tree>(root look VERB Aspect=Prog|Question=Yes (obl range NOUN #0 (det what DET PronType=Int) (compound price NOUN #0) *) (nsubj you PRON Person=2|PronType=Prs) * (case for ADP))</tree>
  </entry>
  <entry act="request">
    <text>What price range would you like?</text>
    <fact relation="price_range" value="?"/>
    <tree>(root like VERB Mood=Cnd|Question=Yes (obj range NOUN #0 (det what DET PronType=Int) (compound price NOUN #0) *) (nsubj you PRON Person=2|PronType=Prs) *)</tree>
  </entry>
  <entry act="request">
    <text>Do you have a price range in mind?</text>
    <fact relation="price_range" value="?"/>
    <tree>(root have VERB Question=Yes (nsubj you PRON Person=2|PronType=Prs) * (obj range NOUN Definite=Ind #0 (compound price NOUN #0) * (nmod mind NOUN #0 (case in ADP) *)))</tree>
  </entry>
  <entry act="better">
    <text>[Orso](name) is cheaper than [Luna](price_range).</text>
    <fact relation="price_range" slot="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred cheap ADJ Degree=Cmp (obl $1 PROPN #0 (case than ADP) *)))</tree>
    <sample>Orso</sample>
    <sample>Luna</sample>
  </entry>
  <entry act="better">
    <text>[Orso](name) has lower prices than [Luna](price_range).</text>
    <fact relation="price_range" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj price NOUN Number=Plur (amod low ADJ Degree=Cmp) * (nmod $1 PROPN #0 (case than ADP) *)))</tree>
    <sample>Orso</sample>
    <sample>Luna</sample>
  </entry>
  <entry act="best">
    <text>[Orso](name) is the cheapest.</text>
    <fact relation="price_range" boolean="true"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred cheap ADJ Definite=Def|Degree=Sup #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry act="best">
    <text>[Orso](name) has the lowest prices.</text>
    <fact relation="price_range" boolean="true"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj price NOUN Definite=Def|Number=Plur #0 (amod low ADJ Degree=Sup #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is cheap.</text>
    <fact relation="price_range" value="cheap"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred cheap ADJ #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is inexpensive.</text>
    <fact relation="price_range" value="cheap"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred inexpensive ADJ #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has low prices.</text>
    <fact relation="price_range" value="cheap"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj price NOUN Number=Plur #0 (amod low ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is in the cheap price range.</text>
    <fact relation="price_range" value="cheap"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred range NOUN Definite=Def #0 (case in ADP) (amod cheap ADJ #0) (compound price NOUN #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is inexpensive.</text>
    <fact relation="price_range" value="inexpensive"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred inexpensive ADJ #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is affordable.</text>
    <fact relation="price_range" value="affordable"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred affordable ADJ #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is pricey.</text>
    <fact relation="price_range" value="pricey"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred pricey ADJ #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has low prices.</text>
    <fact relation="price_range" value="low"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj price NOUN Number=Plur #0 (amod low ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is in the low price range.</text>
    <fact relation="price_range" value="low"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred range NOUN Definite=Def #0 (case in ADP) (amod low ADJ #0) (compound price NOUN #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is moderately priced.</text>
    <fact relation="price_range" value="moderate"/>
    <tree>(root price VERB Voice=Pass (nsubj $0 PROPN) (advmod moderately ADV #0) *)</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has moderate prices.</text>
    <fact relation="price_range" value="moderate"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj price NOUN Number=Plur #0 (amod moderate ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is in the moderate price range.</text>
    <fact relation="price_range" value="moderate"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred range NOUN Definite=Def #0 (case in ADP) (amod moderate ADJ #0) (compound price NOUN #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is expensive.</text>
    <fact relation="price_range" value="expensive"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred expensive ADJ #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is pricey.</text>
    <fact relation="price_range" value="expensive"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred pricey ADJ #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has high prices.</text>
    <fact relation="price_range" value="expensive"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj price NOUN Number=Plur #0 (amod high ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is in the expensive price range.</text>
    <fact relation="price_range" value="expensive"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred range NOUN Definite=Def #0 (case in ADP) (amod expensive ADJ #0) (compound price NOUN #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has high prices.</text>
    <fact relation="price_range" value="high"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj price NOUN Number=Plur #0 (amod high ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is in the high price range.</text>
    <fact relation="price_range" value="high"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred range NOUN Definite=Def #0 (case in ADP) (amod high ADJ #0) (compound price NOUN #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is expensive.</text>
    <fact relation="price_range" value="high"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred expensive ADJ #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has a price range of less than £20.</text>
    <fact relation="price_range" value="less than £20"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj range NOUN Definite=Ind #0 (compound price NOUN #0) * (nmod 20 NUM #0 (case of ADP) (amod less ADJ Degree=Cmp #0) (advmod than ADP) (advmod £ SYM Glue=Right) *)))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has prices of less than £20.</text>
    <fact relation="price_range" value="less than £20"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj price NOUN Number=Plur #0 (nmod 20 NUM #0 (case of ADP) (amod less ADJ Degree=Cmp #0) (advmod than ADP) (advmod £ SYM Glue=Right) *)))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has a price range of more than £30.</text>
    <fact relation="price_range" value="more than £30"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj range NOUN Definite=Ind #0 (compound price NOUN #0) * (nmod 30 NUM #0 (case of ADP) (amod more ADJ Degree=Cmp #0) (advmod than ADP) (advmod £ SYM Glue=Right) *)))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has prices of more than £30.</text>
    <fact relation="price_range" value="more than £30"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj price NOUN Number=Plur #0 (nmod 30 NUM #0 (case of ADP) (amod more ADJ Degree=Cmp #0) (advmod than ADP) (advmod £ SYM Glue=Right) *)))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has a price range of £20-25.</text>
    <fact relation="price_range" value="£20-25"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj range NOUN Definite=Ind #0 (compound price NOUN #0) * (nmod 20 NUM #0 (case of ADP) (compound £ SYM Glue=Right) * (obl 25 NUM #0 (punct - SYM Glue=Both) *))))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has prices of £20-25.</text>
    <fact relation="price_range" value="£20-25"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj price NOUN Number=Plur #0 (nmod 20 NUM #0 (case of ADP) (compound £ SYM Glue=Right) * (obl 25 NUM #0 (punct - SYM Glue=Both) *))))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is in any price range.</text>
    <fact relation="price_range" value="dont_care"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred range NOUN #0 (case in ADP) (det any DET) (compound price NOUN #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) charges [£20](price) for a meal.</text>
    <fact relation="price" slot="1"/>
    <tree>(root charge VERB (nsubj $0 PROPN) * (obj $1 NUM #0) (obl meal NOUN Definite=Ind (case for ADP) *))</tree>
    <sample>Orso</sample>
    <sample>£20</sample>
  </entry>
  <entry>
    <text>[Orso](name) serves meals for [£20](price).</text>
    <fact relation="price" slot="1"/>
    <tree>(root serve VERB (nsubj $0 PROPN) * (obj meal NOUN Number=Plur) (obl $1 NUM #0 (case for ADP) *))</tree>
    <sample>Orso</sample>
    <sample>£20</sample>
  </entry>
  <entry>
    <text>[Orso](name) offers meals for [£20](price).</text>
    <fact relation="price" slot="1"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj meal NOUN Number=Plur) (obl $1 NUM #0 (case for ADP) *))</tree>
    <sample>Orso</sample>
    <sample>£20</sample>
  </entry>
  <entry>
    <text>A meal costs [£20](price).</text>
    <fact relation="price" slot="1"/>
    <tree>(root cost VERB (nsubj meal NOUN Definite=Ind) * (obj $1 NUM #0))</tree>
    <sample></sample>
    <sample>£20</sample>
  </entry>
  <entry act="request">
    <text>How much would you like to spend?</text>
    <fact relation="price" value="?"/>
    <tree>(root like VERB Mood=Cnd|Question=Yes (obj much ADV #0 (advmod how ADV PronType=Int #0) *) (nsubj you PRON Person=2|PronType=Prs) * (xcomp spend VERB VerbForm=Inf #0 (mark to PART) *))</tree>
  </entry>
  <entry act="better">
    <text>[Orso](name) is cheaper than [Luna](price).</text>
    <fact relation="price" slot="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred cheap ADJ Degree=Cmp (obl $1 PROPN #0 (case than ADP) *)))</tree>
    <sample>Orso</sample>
    <sample>Luna</sample>
  </entry>
  <entry act="better">
    <text>[Orso](name) costs less than [Luna](price).</text>
    <fact relation="price" slot="1"/>
    <tree>(root cost VERB (nsubj $0 PROPN) * (obj less ADJ Degree=Cmp (obl $1 PROPN #0 (case than ADP) *)))</tree>
    <sample>Orso</sample>
    <sample>Luna</sample>
  </entry>
  <entry act="best">
    <text>[Orso](name) is the cheapest.</text>
    <fact relation="price" boolean="true"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred cheap ADJ Definite=Def|Degree=Sup #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry act="best">
    <text>[Orso](name) has the lowest prices.</text>
    <fact relation="price" boolean="true"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj price NOUN Definite=Def|Number=Plur #0 (amod low ADJ Degree=Sup #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is cheap.</text>
    <fact relation="price" value="cheap"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred cheap ADJ #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is inexpensive.</text>
    <fact relation="price" value="cheap"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred inexpensive ADJ #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has low prices.</text>
    <fact relation="price" value="cheap"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj price NOUN Number=Plur #0 (amod low ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is in the cheap price range.</text>
    <fact relation="price" value="cheap"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred range NOUN Definite=Def #0 (case in ADP) (amod cheap ADJ #0) (compound price NOUN #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is inexpensive.</text>
    <fact relation="price" value="inexpensive"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred inexpensive ADJ #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is affordable.</text>
    <fact relation="price" value="affordable"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred affordable ADJ #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is pricey.</text>
    <fact relation="price" value="pricey"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred pricey ADJ #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has low prices.</text>
    <fact relation="price" value="low"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj price NOUN Number=Plur #0 (amod low ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is in the low price range.</text>
    <fact relation="price" value="low"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred range NOUN Definite=Def #0 (case in ADP) (amod low ADJ #0) (compound price NOUN #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is moderately priced.</text>
    <fact relation="price" value="moderate"/>
    <tree>(root price VERB Voice=Pass (nsubj $0 PROPN) (advmod moderately ADV #0) *)</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has moderate prices.</text>
    <fact relation="price" value="moderate"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj price NOUN Number=Plur #0 (amod moderate ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is in the moderate price range.</text>
    <fact relation="price" value="moderate"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred range NOUN Definite=Def #0 (case in ADP) (amod moderate ADJ #0) (compound price NOUN #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is expensive.</text>
    <fact relation="price" value="expensive"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred expensive ADJ #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is pricey.</text>
    <fact relation="price" value="expensive"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred pricey ADJ #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has high prices.</text>
    <fact relation="price" value="expensive"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj price NOUN Number=Plur #0 (amod high ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is in the expensive price range.</text>
    <fact relation="price" value="expensive"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred range NOUN Definite=Def #0 (case in ADP) (amod expensive ADJ #0) (compound price NOUN #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has high prices.</text>
    <fact relation="price" value="high"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj price NOUN Number=Plur #0 (amod high ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is in the high price range.</text>
    <fact relation="price" value="high"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred range NOUN Definite=Def #0 (case in ADP) (amod high ADJ #0) (compound price NOUN #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is expensive.</text>
    <fact relation="price" value="high"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred expensive ADJ #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has a price range of less than £20.</text>
    <fact relation="price" value="less than £20"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj range NOUN Definite=Ind #0 (compound price NOUN #0) * (nmod 20 NUM #0 (case of ADP) (amod less ADJ Degree=Cmp #0) (advmod than ADP) (advmod £ SYM Glue=Right) *)))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has prices of less than £20.</text>
    <fact relation="price" value="less than £20"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj price NOUN Number=Plur #0 (nmod 20 NUM #0 (case of ADP) (amod less ADJ Degree=Cmp #0) (advmod than ADP) (advmod £ SYM Glue=Right) *)))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has a price range of more than £30.</text>
    <fact relation="price" value="more than £30"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj range NOUN Definite=Ind #0 (compound price NOUN #0) * (nmod 30 NUM #0 (case of ADP) (amod more ADJ Degree=Cmp #0) (advmod than ADP) (advmod £ SYM Glue=Right) *)))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has prices of more than £30.</text>
    <fact relation="price" value="more than £30"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj price NOUN Number=Plur #0 (nmod 30 NUM #0 (case of ADP) (amod more ADJ Degree=Cmp #0) (advmod than ADP) (advmod £ SYM Glue=Right) *)))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has a price range of £20-25.</text>
    <fact relation="price" value="£20-25"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj range NOUN Definite=Ind #0 (compound price NOUN #0) * (nmod 20 NUM #0 (case of ADP) (compound £ SYM Glue=Right) * (obl 25 NUM #0 (punct - SYM Glue=Both) *))))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has prices of £20-25.</text>
    <fact relation="price" value="£20-25"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj price NOUN Number=Plur #0 (nmod 20 NUM #0 (case of ADP) (compound £ SYM Glue=Right) * (obl 25 NUM #0 (punct - SYM Glue=Both) *))))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is in any price range.</text>
    <fact relation="price" value="dont_care"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred range NOUN #0 (case in ADP) (det any DET) (compound price NOUN #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is at [12 Mill Lane](address).</text>
    <fact relation="address" slot="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred $1 PROPN #0 (case at ADP) *))</tree>
    <sample>Orso</sample>
    <sample>12 Mill Lane</sample>
  </entry>
  <entry>
    <text>[Orso](name) is located at [12 Mill Lane](address).</text>
    <fact relation="address" slot="1"/>
    <tree>(root locate VERB Voice=Pass (nsubj $0 PROPN) * (obl $1 PROPN #0 (case at ADP) *))</tree>
    <sample>Orso</sample>
    <sample>12 Mill Lane</sample>
  </entry>
  <entry>
    <text>[Orso](name)'s address is [12 Mill Lane](address).</text>
    <fact relation="address" slot="1"/>
    <tree>(root be VERB (nsubj address NOUN (nmod:poss $0 PROPN) *) * (pred $1 PROPN #0))</tree>
    <sample>Orso</sample>
    <sample>12 Mill Lane</sample>
  </entry>
  <entry act="request">
    <text>What is the address?</text>
    <fact relation="address" value="?"/>
    <tree>(root be VERB Question=Yes (pred what PRON PronType=Int) (nsubj address NOUN Definite=Def #0) *)</tree>
  </entry>
  <entry>
    <text>[Orso](name) is in [Soho](area).</text>
    <fact relation="area" slot="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred $1 PROPN #0 (case in ADP) *))</tree>
    <sample>Orso</sample>
    <sample>Soho</sample>
  </entry>
  <entry>
    <text>[Orso](name) is located in [Soho](area).</text>
    <fact relation="area" slot="1"/>
    <tree>(root locate VERB Voice=Pass (nsubj $0 PROPN) * (obl $1 PROPN #0 (case in ADP) *))</tree>
    <sample>Orso</sample>
    <sample>Soho</sample>
  </entry>
  <entry>
    <text>[Orso](name) is situated in [Soho](area).</text>
    <fact relation="area" slot="1"/>
    <tree>(root situate VERB Voice=Pass (nsubj $0 PROPN) * (obl $1 PROPN #0 (case in ADP) *))</tree>
    <sample>Orso</sample>
    <sample>Soho</sample>
  </entry>
  <entry act="confirm">
    <text>Is any area fine?</text>
    <fact relation="area" value="dont_care"/>
    <tree>(root be VERB Question=Yes (nsubj area NOUN #0 (det any DET #0) *) * (pred fine ADJ))</tree>
  </entry>
  <entry act="confirm">
    <text>Is any area all right?</text>
    <fact relation="area" value="dont_care"/>
    <tree>(root be VERB Question=Yes (nsubj area NOUN #0 (det any DET #0) *) * (pred right ADV (advmod all ADV) *))</tree>
  </entry>
  <entry act="request">
    <text>Which area do you prefer?</text>
    <fact relation="area" value="?"/>
    <tree>(root prefer VERB Question=Yes (obj area NOUN #0 (det which DET PronType=Int) *) (nsubj you PRON Person=2|PronType=Prs) *)</tree>
  </entry>
  <entry act="request">
    <text>Which area would you like?</text>
    <fact relation="area" value="?"/>
    <tree>(root like VERB Mood=Cnd|Question=Yes (obj area NOUN #0 (det which DET PronType=Int) *) (nsubj you PRON Person=2|PronType=Prs) *)</tree>
  </entry>
  <entry act="request">
    <text>Which part of town do you have in mind?</text>
    <fact relation="area" value="?"/>
    <tree>(root have VERB Question=Yes (obj part NOUN #0 (det which DET PronType=Int) * (nmod town NOUN #0 (case of ADP) *)) (nsubj you PRON Person=2|PronType=Prs) * (obl mind NOUN #0 (case in ADP) *))</tree>
  </entry>
  <entry>
    <text>[Orso](name) is in the riverside area.</text>
    <fact relation="area" value="riverside"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred area NOUN Definite=Def #0 (case in ADP) (compound riverside NOUN #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is by the riverside.</text>
    <fact relation="area" value="riverside"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred riverside NOUN Definite=Def #0 (case by ADP) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is on the riverside.</text>
    <fact relation="area" value="riverside"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred riverside NOUN Definite=Def #0 (case on ADP) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is located in the riverside area.</text>
    <fact relation="area" value="riverside"/>
    <tree>(root locate VERB Voice=Pass (nsubj $0 PROPN) * (obl area NOUN Definite=Def #0 (case in ADP) (compound riverside NOUN #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is in any area.</text>
    <fact relation="area" value="dont_care"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred area NOUN #0 (case in ADP) (det any DET) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is in any part of town.</text>
    <fact relation="area" value="dont_care"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred part NOUN #0 (case in ADP) (det any DET) * (nmod town NOUN #0 (case of ADP) *)))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is near [Covent Garden](near).</text>
    <fact relation="near" slot="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred $1 PROPN #0 (case near ADP) *))</tree>
    <sample>Orso</sample>
    <sample>Covent Garden</sample>
  </entry>
  <entry>
    <text>[Orso](name) is close to [Covent Garden](near).</text>
    <fact relation="near" slot="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred close ADJ (obl $1 PROPN #0 (case to ADP) *)))</tree>
    <sample>Orso</sample>
    <sample>Covent Garden</sample>
  </entry>
  <entry>
    <text>[Orso](name) is located near [Covent Garden](near).</text>
    <fact relation="near" slot="1"/>
    <tree>(root locate VERB Voice=Pass (nsubj $0 PROPN) * (obl $1 PROPN #0 (case near ADP) *))</tree>
    <sample>Orso</sample>
    <sample>Covent Garden</sample>
  </entry>
  <entry>
    <text>[Orso](name) is situated near [Covent Garden](near).</text>
    <fact relation="near" slot="1"/>
    <tree>(root situate VERB Voice=Pass (nsubj $0 PROPN) * (obl $1 PROPN #0 (case near ADP) *))</tree>
    <sample>Orso</sample>
    <sample>Covent Garden</sample>
  </entry>
  <entry act="request">
    <text>What would you like to be near?</text>
    <fact relation="near" value="?"/>
    <tree>(root like VERB Mood=Cnd|Question=Yes (obj what PRON PronType=Int) (nsubj you PRON Person=2|PronType=Prs) * (xcomp be VERB VerbForm=Inf #0 (mark to PART) * (pred near ADP)))</tree>
  </entry>
  <entry>
    <text>I do not know what [Orso](name) is near.</text>
    <fact relation="near" value="none"/>
    <tree>(root know VERB Polarity=Neg #0 (nsubj I PRON Number=Sing|Person=1|PronType=Prs) * (ccomp be VERB #0 (obl what PRON PronType=Int) (nsubj $0 PROPN) * (case near ADJ #0)))</tree>
    <sample>Orso</sample>
  </entry>
  <entry act="request">
    <text>How good should the food be?</text>
    <fact relation="food_quality" value="?"/>
    <tree>(root be VERB Modal=should|Question=Yes (pred good ADJ #0 (advmod how ADV PronType=Int #0) *) (nsubj food NOUN Definite=Def #0) *)</tree>
  </entry>
  <entry act="better">
    <text>[Orso](name) has better food than [Luna](food_quality).</text>
    <fact relation="food_quality" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj food NOUN (amod good ADJ Degree=Cmp) * (nmod $1 PROPN #0 (case than ADP) *)))</tree>
    <sample>Orso</sample>
    <sample>Luna</sample>
  </entry>
  <entry act="better">
    <text>[Orso](name) serves better food than [Luna](food_quality).</text>
    <fact relation="food_quality" slot="1"/>
    <tree>(root serve VERB (nsubj $0 PROPN) * (obj food NOUN (amod good ADJ Degree=Cmp) * (nmod $1 PROPN #0 (case than ADP) *)))</tree>
    <sample>Orso</sample>
    <sample>Luna</sample>
  </entry>
  <entry act="best">
    <text>[Orso](name) has the best food.</text>
    <fact relation="food_quality" boolean="true"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj food NOUN Definite=Def #0 (amod good ADJ Degree=Sup #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry act="best">
    <text>[Orso](name) serves the best food.</text>
    <fact relation="food_quality" boolean="true"/>
    <tree>(root serve VERB (nsubj $0 PROPN) * (obj food NOUN Definite=Def #0 (amod good ADJ Degree=Sup #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has superb food.</text>
    <fact relation="food_quality" number="5"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj food NOUN #0 (amod superb ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has excellent food.</text>
    <fact relation="food_quality" number="5"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj food NOUN #0 (amod excellent ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has outstanding food.</text>
    <fact relation="food_quality" number="5"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj food NOUN #0 (amod outstanding ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has exceptional food.</text>
    <fact relation="food_quality" number="5"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj food NOUN #0 (amod exceptional ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) serves superb food.</text>
    <fact relation="food_quality" number="5"/>
    <tree>(root serve VERB (nsubj $0 PROPN) * (obj food NOUN #0 (amod superb ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) serves excellent food.</text>
    <fact relation="food_quality" number="5"/>
    <tree>(root serve VERB (nsubj $0 PROPN) * (obj food NOUN #0 (amod excellent ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) serves delicious food.</text>
    <fact relation="food_quality" number="5"/>
    <tree>(root serve VERB (nsubj $0 PROPN) * (obj food NOUN #0 (amod delicious ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>The food is superb.</text>
    <fact relation="food_quality" number="5"/>
    <tree>(root be VERB (nsubj food NOUN Definite=Def #0) * (pred superb ADJ #0))</tree>
  </entry>
  <entry>
    <text>The food is excellent.</text>
    <fact relation="food_quality" number="5"/>
    <tree>(root be VERB (nsubj food NOUN Definite=Def #0) * (pred excellent ADJ #0))</tree>
  </entry>
  <entry>
    <text>The food is outstanding.</text>
    <fact relation="food_quality" number="5"/>
    <tree>(root be VERB (nsubj food NOUN Definite=Def #0) * (pred outstanding ADJ #0))</tree>
  </entry>
  <entry>
    <text>The food is delicious.</text>
    <fact relation="food_quality" number="5"/>
    <tree>(root be VERB (nsubj food NOUN Definite=Def #0) * (pred delicious ADJ #0))</tree>
  </entry>
  <entry>
    <text>[Orso](name) has very good food.</text>
    <fact relation="food_quality" number="4"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj food NOUN #0 (amod good ADJ #0 (advmod very ADV #0) *) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has good food.</text>
    <fact relation="food_quality" number="4"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj food NOUN #0 (amod good ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has tasty food.</text>
    <fact relation="food_quality" number="4"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj food NOUN #0 (amod tasty ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) serves very good food.</text>
    <fact relation="food_quality" number="4"/>
    <tree>(root serve VERB (nsubj $0 PROPN) * (obj food NOUN #0 (amod good ADJ #0 (advmod very ADV #0) *) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) serves good food.</text>
    <fact relation="food_quality" number="4"/>
    <tree>(root serve VERB (nsubj $0 PROPN) * (obj food NOUN #0 (amod good ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) serves tasty food.</text>
    <fact relation="food_quality" number="4"/>
    <tree>(root serve VERB (nsubj $0 PROPN) * (obj food NOUN #0 (amod tasty ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>The food is very good.</text>
    <fact relation="food_quality" number="4"/>
    <tree>(root be VERB (nsubj food NOUN Definite=Def #0) * (pred good ADJ #0 (advmod very ADV #0) *))</tree>
  </entry>
  <entry>
    <text>The food is good.</text>
    <fact relation="food_quality" number="4"/>
    <tree>(root be VERB (nsubj food NOUN Definite=Def #0) * (pred good ADJ #0))</tree>
  </entry>
  <entry>
    <text>The food is tasty.</text>
    <fact relation="food_quality" number="4"/>
    <tree>(root be VERB (nsubj food NOUN Definite=Def #0) * (pred tasty ADJ #0))</tree>
  </entry>
  <entry>
    <text>[Orso](name) has decent food.</text>
    <fact relation="food_quality" number="3"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj food NOUN #0 (amod decent ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has average food.</text>
    <fact relation="food_quality" number="3"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj food NOUN #0 (amod average ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has acceptable food.</text>
    <fact relation="food_quality" number="3"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj food NOUN #0 (amod acceptable ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) serves decent food.</text>
    <fact relation="food_quality" number="3"/>
    <tree>(root serve VERB (nsubj $0 PROPN) * (obj food NOUN #0 (amod decent ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>The food is decent.</text>
    <fact relation="food_quality" number="3"/>
    <tree>(root be VERB (nsubj food NOUN Definite=Def #0) * (pred decent ADJ #0))</tree>
  </entry>
  <entry>
    <text>The food is average.</text>
    <fact relation="food_quality" number="3"/>
    <tree>(root be VERB (nsubj food NOUN Definite=Def #0) * (pred average ADJ #0))</tree>
  </entry>
  <entry>
    <text>The food is acceptable.</text>
    <fact relation="food_quality" number="3"/>
    <tree>(root be VERB (nsubj food NOUN Definite=Def #0) * (pred acceptable ADJ #0))</tree>
  </entry>
  <entry>
    <text>[Orso](name) has mediocre food.</text>
    <fact relation="food_quality" number="2"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj food NOUN #0 (amod mediocre ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has disappointing food.</text>
    <fact relation="food_quality" number="2"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj food NOUN #0 (amod disappointing ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has poor food.</text>
    <fact relation="food_quality" number="2"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj food NOUN #0 (amod poor ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) serves mediocre food.</text>
    <fact relation="food_quality" number="2"/>
    <tree>(root serve VERB (nsubj $0 PROPN) * (obj food NOUN #0 (amod mediocre ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) serves disappointing food.</text>
    <fact relation="food_quality" number="2"/>
    <tree>(root serve VERB (nsubj $0 PROPN) * (obj food NOUN #0 (amod disappointing ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>The food is mediocre.</text>
    <fact relation="food_quality" number="2"/>
    <tree>(root be VERB (nsubj food NOUN Definite=Def #0) * (pred mediocre ADJ #0))</tree>
  </entry>
  <entry>
    <text>The food is disappointing.</text>
    <fact relation="food_quality" number="2"/>
    <tree>(root be VERB (nsubj food NOUN Definite=Def #0) * (pred disappointing ADJ #0))</tree>
  </entry>
  <entry>
    <text>The food is poor.</text>
    <fact relation="food_quality" number="2"/>
    <tree>(root be VERB (nsubj food NOUN Definite=Def #0) * (pred poor ADJ #0))</tree>
  </entry>
  <entry>
    <text>[Orso](name) has terrible food.</text>
    <fact relation="food_quality" number="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj food NOUN #0 (amod terrible ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has awful food.</text>
    <fact relation="food_quality" number="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj food NOUN #0 (amod awful ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has dreadful food.</text>
    <fact relation="food_quality" number="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj food NOUN #0 (amod dreadful ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) serves terrible food.</text>
    <fact relation="food_quality" number="1"/>
    <tree>(root serve VERB (nsubj $0 PROPN) * (obj food NOUN #0 (amod terrible ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) serves awful food.</text>
    <fact relation="food_quality" number="1"/>
    <tree>(root serve VERB (nsubj $0 PROPN) * (obj food NOUN #0 (amod awful ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>The food is terrible.</text>
    <fact relation="food_quality" number="1"/>
    <tree>(root be VERB (nsubj food NOUN Definite=Def #0) * (pred terrible ADJ #0))</tree>
  </entry>
  <entry>
    <text>The food is awful.</text>
    <fact relation="food_quality" number="1"/>
    <tree>(root be VERB (nsubj food NOUN Definite=Def #0) * (pred awful ADJ #0))</tree>
  </entry>
  <entry>
    <text>The food is dreadful.</text>
    <fact relation="food_quality" number="1"/>
    <tree>(root be VERB (nsubj food NOUN Definite=Def #0) * (pred dreadful ADJ #0))</tree>
  </entry>
  <entry act="request">
    <text>How good should the service be?</text>
    <fact relation="service" value="?"/>
    <tree>(root be VERB Modal=should|Question=Yes (pred good ADJ #0 (advmod how ADV PronType=Int #0) *) (nsubj service NOUN Definite=Def #0) *)</tree>
  </entry>
  <entry act="better">
    <text>[Orso](name) has better service than [Luna](service).</text>
    <fact relation="service" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj service NOUN (amod good ADJ Degree=Cmp) * (nmod $1 PROPN #0 (case than ADP) *)))</tree>
    <sample>Orso</sample>
    <sample>Luna</sample>
  </entry>
  <entry act="better">
    <text>[Orso](name) offers better service than [Luna](service).</text>
    <fact relation="service" slot="1"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj service NOUN (amod good ADJ Degree=Cmp) * (nmod $1 PROPN #0 (case than ADP) *)))</tree>
    <sample>Orso</sample>
    <sample>Luna</sample>
  </entry>
  <entry act="best">
    <text>[Orso](name) has the best service.</text>
    <fact relation="service" boolean="true"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj service NOUN Definite=Def #0 (amod good ADJ Degree=Sup #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry act="best">
    <text>[Orso](name) offers the best service.</text>
    <fact relation="service" boolean="true"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj service NOUN Definite=Def #0 (amod good ADJ Degree=Sup #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has superb service.</text>
    <fact relation="service" number="5"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj service NOUN #0 (amod superb ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has excellent service.</text>
    <fact relation="service" number="5"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj service NOUN #0 (amod excellent ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has outstanding service.</text>
    <fact relation="service" number="5"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj service NOUN #0 (amod outstanding ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has exceptional service.</text>
    <fact relation="service" number="5"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj service NOUN #0 (amod exceptional ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) offers superb service.</text>
    <fact relation="service" number="5"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj service NOUN #0 (amod superb ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) offers excellent service.</text>
    <fact relation="service" number="5"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj service NOUN #0 (amod excellent ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) offers impeccable service.</text>
    <fact relation="service" number="5"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj service NOUN #0 (amod impeccable ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>The service is superb.</text>
    <fact relation="service" number="5"/>
    <tree>(root be VERB (nsubj service NOUN Definite=Def #0) * (pred superb ADJ #0))</tree>
  </entry>
  <entry>
    <text>The service is excellent.</text>
    <fact relation="service" number="5"/>
    <tree>(root be VERB (nsubj service NOUN Definite=Def #0) * (pred excellent ADJ #0))</tree>
  </entry>
  <entry>
    <text>The service is outstanding.</text>
    <fact relation="service" number="5"/>
    <tree>(root be VERB (nsubj service NOUN Definite=Def #0) * (pred outstanding ADJ #0))</tree>
  </entry>
  <entry>
    <text>The service is impeccable.</text>
    <fact relation="service" number="5"/>
    <tree>(root be VERB (nsubj service NOUN Definite=Def #0) * (pred impeccable ADJ #0))</tree>
  </entry>
  <entry>
    <text>[Orso](name) has very good service.</text>
    <fact relation="service" number="4"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj service NOUN #0 (amod good ADJ #0 (advmod very ADV #0) *) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has good service.</text>
    <fact relation="service" number="4"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj service NOUN #0 (amod good ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) offers very good service.</text>
    <fact relation="service" number="4"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj service NOUN #0 (amod good ADJ #0 (advmod very ADV #0) *) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) offers good service.</text>
    <fact relation="service" number="4"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj service NOUN #0 (amod good ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>The service is very good.</text>
    <fact relation="service" number="4"/>
    <tree>(root be VERB (nsubj service NOUN Definite=Def #0) * (pred good ADJ #0 (advmod very ADV #0) *))</tree>
  </entry>
  <entry>
    <text>The service is good.</text>
    <fact relation="service" number="4"/>
    <tree>(root be VERB (nsubj service NOUN Definite=Def #0) * (pred good ADJ #0))</tree>
  </entry>
  <entry>
    <text>[Orso](name) has decent service.</text>
    <fact relation="service" number="3"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj service NOUN #0 (amod decent ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has average service.</text>
    <fact relation="service" number="3"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj service NOUN #0 (amod average ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has acceptable service.</text>
    <fact relation="service" number="3"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj service NOUN #0 (amod acceptable ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) offers decent service.</text>
    <fact relation="service" number="3"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj service NOUN #0 (amod decent ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) offers adequate service.</text>
    <fact relation="service" number="3"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj service NOUN #0 (amod adequate ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>The service is decent.</text>
    <fact relation="service" number="3"/>
    <tree>(root be VERB (nsubj service NOUN Definite=Def #0) * (pred decent ADJ #0))</tree>
  </entry>
  <entry>
    <text>The service is average.</text>
    <fact relation="service" number="3"/>
    <tree>(root be VERB (nsubj service NOUN Definite=Def #0) * (pred average ADJ #0))</tree>
  </entry>
  <entry>
    <text>The service is adequate.</text>
    <fact relation="service" number="3"/>
    <tree>(root be VERB (nsubj service NOUN Definite=Def #0) * (pred adequate ADJ #0))</tree>
  </entry>
  <entry>
    <text>[Orso](name) has mediocre service.</text>
    <fact relation="service" number="2"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj service NOUN #0 (amod mediocre ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has disappointing service.</text>
    <fact relation="service" number="2"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj service NOUN #0 (amod disappointing ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has poor service.</text>
    <fact relation="service" number="2"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj service NOUN #0 (amod poor ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>The service is mediocre.</text>
    <fact relation="service" number="2"/>
    <tree>(root be VERB (nsubj service NOUN Definite=Def #0) * (pred mediocre ADJ #0))</tree>
  </entry>
  <entry>
    <text>The service is disappointing.</text>
    <fact relation="service" number="2"/>
    <tree>(root be VERB (nsubj service NOUN Definite=Def #0) * (pred disappointing ADJ #0))</tree>
  </entry>
  <entry>
    <text>The service is poor.</text>
    <fact relation="service" number="2"/>
    <tree>(root be VERB (nsubj service NOUN Definite=Def #0) * (pred poor ADJ #0))</tree>
  </entry>
  <entry>
    <text>[Orso](name) has terrible service.</text>
    <fact relation="service" number="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj service NOUN #0 (amod terrible ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has awful service.</text>
    <fact relation="service" number="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj service NOUN #0 (amod awful ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has dreadful service.</text>
    <fact relation="service" number="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj service NOUN #0 (amod dreadful ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>The service is terrible.</text>
    <fact relation="service" number="1"/>
    <tree>(root be VERB (nsubj service NOUN Definite=Def #0) * (pred terrible ADJ #0))</tree>
  </entry>
  <entry>
    <text>The service is awful.</text>
    <fact relation="service" number="1"/>
    <tree>(root be VERB (nsubj service NOUN Definite=Def #0) * (pred awful ADJ #0))</tree>
  </entry>
  <entry>
    <text>The service is dreadful.</text>
    <fact relation="service" number="1"/>
    <tree>(root be VERB (nsubj service NOUN Definite=Def #0) * (pred dreadful ADJ #0))</tree>
  </entry>
  <entry act="request">
    <text>How good should the atmosphere be?</text>
    <fact relation="atmosphere" value="?"/>
    <tree>(root be VERB Modal=should|Question=Yes (pred good ADJ #0 (advmod how ADV PronType=Int #0) *) (nsubj atmosphere NOUN Definite=Def #0) *)</tree>
  </entry>
  <entry act="better">
    <text>[Orso](name) has a better atmosphere than [Luna](atmosphere).</text>
    <fact relation="atmosphere" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj atmosphere NOUN Definite=Ind (amod good ADJ Degree=Cmp) * (nmod $1 PROPN #0 (case than ADP) *)))</tree>
    <sample>Orso</sample>
    <sample>Luna</sample>
  </entry>
  <entry act="best">
    <text>[Orso](name) has the best atmosphere.</text>
    <fact relation="atmosphere" boolean="true"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj atmosphere NOUN Definite=Def #0 (amod good ADJ Degree=Sup #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has a wonderful atmosphere.</text>
    <fact relation="atmosphere" number="5"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj atmosphere NOUN Definite=Ind #0 (amod wonderful ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has a superb atmosphere.</text>
    <fact relation="atmosphere" number="5"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj atmosphere NOUN Definite=Ind #0 (amod superb ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has an excellent atmosphere.</text>
    <fact relation="atmosphere" number="5"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj atmosphere NOUN Definite=Ind #0 (amod excellent ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has an outstanding atmosphere.</text>
    <fact relation="atmosphere" number="5"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj atmosphere NOUN Definite=Ind #0 (amod outstanding ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has superb decor.</text>
    <fact relation="atmosphere" number="5"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj decor NOUN #0 (amod superb ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has excellent decor.</text>
    <fact relation="atmosphere" number="5"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj decor NOUN #0 (amod excellent ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>The atmosphere is wonderful.</text>
    <fact relation="atmosphere" number="5"/>
    <tree>(root be VERB (nsubj atmosphere NOUN Definite=Def #0) * (pred wonderful ADJ #0))</tree>
  </entry>
  <entry>
    <text>The atmosphere is superb.</text>
    <fact relation="atmosphere" number="5"/>
    <tree>(root be VERB (nsubj atmosphere NOUN Definite=Def #0) * (pred superb ADJ #0))</tree>
  </entry>
  <entry>
    <text>The atmosphere is excellent.</text>
    <fact relation="atmosphere" number="5"/>
    <tree>(root be VERB (nsubj atmosphere NOUN Definite=Def #0) * (pred excellent ADJ #0))</tree>
  </entry>
  <entry>
    <text>The atmosphere is delightful.</text>
    <fact relation="atmosphere" number="5"/>
    <tree>(root be VERB (nsubj atmosphere NOUN Definite=Def #0) * (pred delightful ADJ #0))</tree>
  </entry>
  <entry>
    <text>[Orso](name) has a pleasant atmosphere.</text>
    <fact relation="atmosphere" number="4"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj atmosphere NOUN Definite=Ind #0 (amod pleasant ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has a very good atmosphere.</text>
    <fact relation="atmosphere" number="4"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj atmosphere NOUN Definite=Ind #0 (amod good ADJ #0 (advmod very ADV #0) *) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has a good atmosphere.</text>
    <fact relation="atmosphere" number="4"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj atmosphere NOUN Definite=Ind #0 (amod good ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has very good decor.</text>
    <fact relation="atmosphere" number="4"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj decor NOUN #0 (amod good ADJ #0 (advmod very ADV #0) *) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has attractive decor.</text>
    <fact relation="atmosphere" number="4"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj decor NOUN #0 (amod attractive ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>The atmosphere is pleasant.</text>
    <fact relation="atmosphere" number="4"/>
    <tree>(root be VERB (nsubj atmosphere NOUN Definite=Def #0) * (pred pleasant ADJ #0))</tree>
  </entry>
  <entry>
    <text>The atmosphere is very good.</text>
    <fact relation="atmosphere" number="4"/>
    <tree>(root be VERB (nsubj atmosphere NOUN Definite=Def #0) * (pred good ADJ #0 (advmod very ADV #0) *))</tree>
  </entry>
  <entry>
    <text>The atmosphere is good.</text>
    <fact relation="atmosphere" number="4"/>
    <tree>(root be VERB (nsubj atmosphere NOUN Definite=Def #0) * (pred good ADJ #0))</tree>
  </entry>
  <entry>
    <text>[Orso](name) has a decent atmosphere.</text>
    <fact relation="atmosphere" number="3"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj atmosphere NOUN Definite=Ind #0 (amod decent ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has an average atmosphere.</text>
    <fact relation="atmosphere" number="3"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj atmosphere NOUN Definite=Ind #0 (amod average ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has an acceptable atmosphere.</text>
    <fact relation="atmosphere" number="3"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj atmosphere NOUN Definite=Ind #0 (amod acceptable ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has decent decor.</text>
    <fact relation="atmosphere" number="3"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj decor NOUN #0 (amod decent ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has average decor.</text>
    <fact relation="atmosphere" number="3"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj decor NOUN #0 (amod average ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>The atmosphere is decent.</text>
    <fact relation="atmosphere" number="3"/>
    <tree>(root be VERB (nsubj atmosphere NOUN Definite=Def #0) * (pred decent ADJ #0))</tree>
  </entry>
  <entry>
    <text>The atmosphere is average.</text>
    <fact relation="atmosphere" number="3"/>
    <tree>(root be VERB (nsubj atmosphere NOUN Definite=Def #0) * (pred average ADJ #0))</tree>
  </entry>
  <entry>
    <text>The atmosphere is acceptable.</text>
    <fact relation="atmosphere" number="3"/>
    <tree>(root be VERB (nsubj atmosphere NOUN Definite=Def #0) * (pred acceptable ADJ #0))</tree>
  </entry>
  <entry>
    <text>[Orso](name) has a dull atmosphere.</text>
    <fact relation="atmosphere" number="2"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj atmosphere NOUN Definite=Ind #0 (amod dull ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has a mediocre atmosphere.</text>
    <fact relation="atmosphere" number="2"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj atmosphere NOUN Definite=Ind #0 (amod mediocre ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has a disappointing atmosphere.</text>
    <fact relation="atmosphere" number="2"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj atmosphere NOUN Definite=Ind #0 (amod disappointing ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has mediocre decor.</text>
    <fact relation="atmosphere" number="2"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj decor NOUN #0 (amod mediocre ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has disappointing decor.</text>
    <fact relation="atmosphere" number="2"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj decor NOUN #0 (amod disappointing ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>The atmosphere is dull.</text>
    <fact relation="atmosphere" number="2"/>
    <tree>(root be VERB (nsubj atmosphere NOUN Definite=Def #0) * (pred dull ADJ #0))</tree>
  </entry>
  <entry>
    <text>The atmosphere is mediocre.</text>
    <fact relation="atmosphere" number="2"/>
    <tree>(root be VERB (nsubj atmosphere NOUN Definite=Def #0) * (pred mediocre ADJ #0))</tree>
  </entry>
  <entry>
    <text>The atmosphere is disappointing.</text>
    <fact relation="atmosphere" number="2"/>
    <tree>(root be VERB (nsubj atmosphere NOUN Definite=Def #0) * (pred disappointing ADJ #0))</tree>
  </entry>
  <entry>
    <text>[Orso](name) has a terrible atmosphere.</text>
    <fact relation="atmosphere" number="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj atmosphere NOUN Definite=Ind #0 (amod terrible ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has a dreadful atmosphere.</text>
    <fact relation="atmosphere" number="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj atmosphere NOUN Definite=Ind #0 (amod dreadful ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has an awful atmosphere.</text>
    <fact relation="atmosphere" number="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj atmosphere NOUN Definite=Ind #0 (amod awful ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has terrible decor.</text>
    <fact relation="atmosphere" number="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj decor NOUN #0 (amod terrible ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has awful decor.</text>
    <fact relation="atmosphere" number="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj decor NOUN #0 (amod awful ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>The atmosphere is terrible.</text>
    <fact relation="atmosphere" number="1"/>
    <tree>(root be VERB (nsubj atmosphere NOUN Definite=Def #0) * (pred terrible ADJ #0))</tree>
  </entry>
  <entry>
    <text>The atmosphere is awful.</text>
    <fact relation="atmosphere" number="1"/>
    <tree>(root be VERB (nsubj atmosphere NOUN Definite=Def #0) * (pred awful ADJ #0))</tree>
  </entry>
  <entry>
    <text>The atmosphere is dreadful.</text>
    <fact relation="atmosphere" number="1"/>
    <tree>(root be VERB (nsubj atmosphere NOUN Definite=Def #0) * (pred dreadful ADJ #0))</tree>
  </entry>
  <entry act="request">
    <text>How important is value for money?</text>
    <fact relation="value" value="?"/>
    <tree>(root be VERB Question=Yes (pred important ADJ #0 (advmod how ADV PronType=Int #0) *) (nsubj value NOUN #0 (nmod money NOUN #0 (case for ADP) *)) *)</tree>
  </entry>
  <entry act="better">
    <text>[Orso](name) offers better value than [Luna](value).</text>
    <fact relation="value" slot="1"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj value NOUN (amod good ADJ Degree=Cmp) * (nmod $1 PROPN #0 (case than ADP) *)))</tree>
    <sample>Orso</sample>
    <sample>Luna</sample>
  </entry>
  <entry act="best">
    <text>[Orso](name) offers the best value for money.</text>
    <fact relation="value" boolean="true"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj value NOUN Definite=Def #0 (amod good ADJ Degree=Sup #0) * (nmod money NOUN #0 (case for ADP) *)))</tree>
    <sample>Orso</sample>
  </entry>
  <entry act="best">
    <text>[Orso](name) offers the best value.</text>
    <fact relation="value" boolean="true"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj value NOUN Definite=Def #0 (amod good ADJ Degree=Sup #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) offers excellent value for money.</text>
    <fact relation="value" number="5"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj value NOUN #0 (amod excellent ADJ #0) * (nmod money NOUN #0 (case for ADP) *)))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) offers excellent value.</text>
    <fact relation="value" number="5"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj value NOUN #0 (amod excellent ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) offers superb value for money.</text>
    <fact relation="value" number="5"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj value NOUN #0 (amod superb ADJ #0) * (nmod money NOUN #0 (case for ADP) *)))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) offers superb value.</text>
    <fact relation="value" number="5"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj value NOUN #0 (amod superb ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) offers outstanding value for money.</text>
    <fact relation="value" number="5"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj value NOUN #0 (amod outstanding ADJ #0) * (nmod money NOUN #0 (case for ADP) *)))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) offers outstanding value.</text>
    <fact relation="value" number="5"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj value NOUN #0 (amod outstanding ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is excellent value for money.</text>
    <fact relation="value" number="5"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred value NOUN #0 (amod excellent ADJ #0) * (nmod money NOUN #0 (case for ADP) *)))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) offers good value for money.</text>
    <fact relation="value" number="4"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj value NOUN #0 (amod good ADJ #0) * (nmod money NOUN #0 (case for ADP) *)))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) offers good value.</text>
    <fact relation="value" number="4"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj value NOUN #0 (amod good ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) offers very good value for money.</text>
    <fact relation="value" number="4"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj value NOUN #0 (amod good ADJ #0 (advmod very ADV #0) *) * (nmod money NOUN #0 (case for ADP) *)))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) offers very good value.</text>
    <fact relation="value" number="4"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj value NOUN #0 (amod good ADJ #0 (advmod very ADV #0) *) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is good value for money.</text>
    <fact relation="value" number="4"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred value NOUN #0 (amod good ADJ #0) * (nmod money NOUN #0 (case for ADP) *)))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) offers fair value for money.</text>
    <fact relation="value" number="3"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj value NOUN #0 (amod fair ADJ #0) * (nmod money NOUN #0 (case for ADP) *)))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) offers fair value.</text>
    <fact relation="value" number="3"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj value NOUN #0 (amod fair ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) offers decent value for money.</text>
    <fact relation="value" number="3"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj value NOUN #0 (amod decent ADJ #0) * (nmod money NOUN #0 (case for ADP) *)))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) offers decent value.</text>
    <fact relation="value" number="3"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj value NOUN #0 (amod decent ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) offers average value for money.</text>
    <fact relation="value" number="3"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj value NOUN #0 (amod average ADJ #0) * (nmod money NOUN #0 (case for ADP) *)))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) offers average value.</text>
    <fact relation="value" number="3"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj value NOUN #0 (amod average ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is reasonable value for money.</text>
    <fact relation="value" number="3"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred value NOUN #0 (amod reasonable ADJ #0) * (nmod money NOUN #0 (case for ADP) *)))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) offers poor value for money.</text>
    <fact relation="value" number="2"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj value NOUN #0 (amod poor ADJ #0) * (nmod money NOUN #0 (case for ADP) *)))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) offers poor value.</text>
    <fact relation="value" number="2"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj value NOUN #0 (amod poor ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) offers mediocre value for money.</text>
    <fact relation="value" number="2"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj value NOUN #0 (amod mediocre ADJ #0) * (nmod money NOUN #0 (case for ADP) *)))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) offers mediocre value.</text>
    <fact relation="value" number="2"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj value NOUN #0 (amod mediocre ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) offers disappointing value for money.</text>
    <fact relation="value" number="2"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj value NOUN #0 (amod disappointing ADJ #0) * (nmod money NOUN #0 (case for ADP) *)))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) offers disappointing value.</text>
    <fact relation="value" number="2"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj value NOUN #0 (amod disappointing ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is overpriced.</text>
    <fact relation="value" number="2"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred overpriced ADJ #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is poor value for money.</text>
    <fact relation="value" number="2"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred value NOUN #0 (amod poor ADJ #0) * (nmod money NOUN #0 (case for ADP) *)))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) offers terrible value for money.</text>
    <fact relation="value" number="1"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj value NOUN #0 (amod terrible ADJ #0) * (nmod money NOUN #0 (case for ADP) *)))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) offers terrible value.</text>
    <fact relation="value" number="1"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj value NOUN #0 (amod terrible ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) offers very poor value for money.</text>
    <fact relation="value" number="1"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj value NOUN #0 (amod poor ADJ #0 (advmod very ADV #0) *) * (nmod money NOUN #0 (case for ADP) *)))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) offers very poor value.</text>
    <fact relation="value" number="1"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj value NOUN #0 (amod poor ADJ #0 (advmod very ADV #0) *) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) offers dreadful value for money.</text>
    <fact relation="value" number="1"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj value NOUN #0 (amod dreadful ADJ #0) * (nmod money NOUN #0 (case for ADP) *)))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) offers dreadful value.</text>
    <fact relation="value" number="1"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj value NOUN #0 (amod dreadful ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is grossly overpriced.</text>
    <fact relation="value" number="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred overpriced ADJ #0 (advmod grossly ADV #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is terrible value for money.</text>
    <fact relation="value" number="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred value NOUN #0 (amod terrible ADJ #0) * (nmod money NOUN #0 (case for ADP) *)))</tree>
    <sample>Orso</sample>
  </entry>
  <entry act="request">
    <text>What overall rating are you looking for?</text>
    <fact relation="overall" value="?"/>
    <tree>(root look VERB Aspect=Prog|Question=Yes (obl rating NOUN #0 (det what DET PronType=Int) (amod overall ADJ #0) *) (nsubj you PRON Person=2|PronType=Prs) * (case for ADP))</tree>
  </entry>
  <entry act="better">
    <text>[Orso](name) has a better overall rating than [Luna](overall).</text>
    <fact relation="overall" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj rating NOUN Definite=Ind (amod good ADJ Degree=Cmp) (amod overall ADJ) * (nmod $1 PROPN #0 (case than ADP) *)))</tree>
    <sample>Orso</sample>
    <sample>Luna</sample>
  </entry>
  <entry act="better">
    <text>[Orso](name) has a higher overall rating than [Luna](overall).</text>
    <fact relation="overall" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj rating NOUN Definite=Ind|Order=Fixed (amod high ADJ Degree=Cmp) (amod overall ADJ) * (nmod $1 PROPN #0 (case than ADP) *)))</tree>
    <sample>Orso</sample>
    <sample>Luna</sample>
  </entry>
  <entry act="best">
    <text>[Orso](name) has the best overall rating.</text>
    <fact relation="overall" boolean="true"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj rating NOUN Definite=Def #0 (amod good ADJ Degree=Sup #0) (amod overall ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry act="best">
    <text>[Orso](name) has the highest overall rating.</text>
    <fact relation="overall" boolean="true"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj rating NOUN Definite=Def #0 (amod high ADJ Degree=Sup #0) (amod overall ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is excellent overall.</text>
    <fact relation="overall" number="5"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred excellent ADJ #0) (advmod overall ADV #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is superb overall.</text>
    <fact relation="overall" number="5"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred superb ADJ #0) (advmod overall ADV #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is outstanding overall.</text>
    <fact relation="overall" number="5"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred outstanding ADJ #0) (advmod overall ADV #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has an excellent overall rating.</text>
    <fact relation="overall" number="5"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj rating NOUN Definite=Ind #0 (amod excellent ADJ #0) (amod overall ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has an outstanding overall rating.</text>
    <fact relation="overall" number="5"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj rating NOUN Definite=Ind #0 (amod outstanding ADJ #0) (amod overall ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is an excellent restaurant.</text>
    <fact relation="overall" number="5"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred restaurant NOUN Definite=Ind (amod excellent ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is an outstanding restaurant.</text>
    <fact relation="overall" number="5"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred restaurant NOUN Definite=Ind (amod outstanding ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is very good overall.</text>
    <fact relation="overall" number="4"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred good ADJ #0 (advmod very ADV #0) *) (advmod overall ADV #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is good overall.</text>
    <fact relation="overall" number="4"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred good ADJ #0) (advmod overall ADV #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has a very good overall rating.</text>
    <fact relation="overall" number="4"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj rating NOUN Definite=Ind #0 (amod good ADJ #0 (advmod very ADV #0) *) (amod overall ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has a good overall rating.</text>
    <fact relation="overall" number="4"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj rating NOUN Definite=Ind #0 (amod good ADJ #0) (amod overall ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is a very good restaurant.</text>
    <fact relation="overall" number="4"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred restaurant NOUN Definite=Ind (amod good ADJ #0 (advmod very ADV #0) *) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is a good restaurant.</text>
    <fact relation="overall" number="4"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred restaurant NOUN Definite=Ind (amod good ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is decent overall.</text>
    <fact relation="overall" number="3"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred decent ADJ #0) (advmod overall ADV #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is average overall.</text>
    <fact relation="overall" number="3"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred average ADJ #0) (advmod overall ADV #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has an average overall rating.</text>
    <fact relation="overall" number="3"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj rating NOUN Definite=Ind #0 (amod average ADJ #0) (amod overall ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is a decent restaurant.</text>
    <fact relation="overall" number="3"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred restaurant NOUN Definite=Ind (amod decent ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is mediocre overall.</text>
    <fact relation="overall" number="2"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred mediocre ADJ #0) (advmod overall ADV #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is disappointing overall.</text>
    <fact relation="overall" number="2"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred disappointing ADJ #0) (advmod overall ADV #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has a poor overall rating.</text>
    <fact relation="overall" number="2"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj rating NOUN Definite=Ind #0 (amod poor ADJ #0) (amod overall ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has a low overall rating.</text>
    <fact relation="overall" number="2"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj rating NOUN Definite=Ind|Order=Fixed #0 (amod low ADJ #0) (amod overall ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is a mediocre restaurant.</text>
    <fact relation="overall" number="2"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred restaurant NOUN Definite=Ind (amod mediocre ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is a disappointing restaurant.</text>
    <fact relation="overall" number="2"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred restaurant NOUN Definite=Ind (amod disappointing ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is terrible overall.</text>
    <fact relation="overall" number="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred terrible ADJ #0) (advmod overall ADV #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is awful overall.</text>
    <fact relation="overall" number="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred awful ADJ #0) (advmod overall ADV #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is dreadful overall.</text>
    <fact relation="overall" number="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred dreadful ADJ #0) (advmod overall ADV #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has a terrible overall rating.</text>
    <fact relation="overall" number="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj rating NOUN Definite=Ind #0 (amod terrible ADJ #0) (amod overall ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has a very low overall rating.</text>
    <fact relation="overall" number="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj rating NOUN Definite=Ind|Order=Fixed #0 (amod low ADJ #0 (advmod very ADV #0) *) (amod overall ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is a terrible restaurant.</text>
    <fact relation="overall" number="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred restaurant NOUN Definite=Ind (amod terrible ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is a dreadful restaurant.</text>
    <fact relation="overall" number="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred restaurant NOUN Definite=Ind (amod dreadful ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has a customer rating of [4 out of 5](customer_rating).</text>
    <fact relation="customer_rating" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj rating NOUN Definite=Ind (compound customer NOUN) *) (obl $1 NOUN #0 (case of ADP) *))</tree>
    <sample>Orso</sample>
    <sample>4 out of 5</sample>
  </entry>
  <entry>
    <text>[Orso](name) is rated [4 out of 5](customer_rating).</text>
    <fact relation="customer_rating" slot="1"/>
    <tree>(root rate VERB Voice=Pass (nsubj $0 PROPN) * (obl $1 NOUN #0))</tree>
    <sample>Orso</sample>
    <sample>4 out of 5</sample>
  </entry>
  <entry>
    <text>[Orso](name) is rated [4 out of 5](customer_rating) by customers.</text>
    <fact relation="customer_rating" slot="1"/>
    <tree>(root rate VERB Voice=Pass (nsubj $0 PROPN) * (obl $1 NOUN #0) (obl:agent customer NOUN Number=Plur (case by ADP) *))</tree>
    <sample>Orso</sample>
    <sample>4 out of 5</sample>
  </entry>
  <entry act="request">
    <text>What customer rating are you looking for?</text>
    <fact relation="customer_rating" value="?"/>
    <tree>(root look VERB Aspect=Prog|Question=Yes (obl rating NOUN #0 (det what DET PronType=Int) (compound customer NOUN #0) *) (nsubj you PRON Person=2|PronType=Prs) * (case for ADP))</tree>
  </entry>
  <entry act="better">
    <text>[Orso](name) has a higher customer rating than [Luna](customer_rating).</text>
    <fact relation="customer_rating" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj rating NOUN Definite=Ind (amod high ADJ Degree=Cmp) (compound customer NOUN) * (nmod $1 PROPN #0 (case than ADP) *)))</tree>
    <sample>Orso</sample>
    <sample>Luna</sample>
  </entry>
  <entry act="best">
    <text>[Orso](name) has the highest customer rating.</text>
    <fact relation="customer_rating" boolean="true"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj rating NOUN Definite=Def #0 (amod high ADJ Degree=Sup #0) (compound customer NOUN #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has a high customer rating.</text>
    <fact relation="customer_rating" value="high"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj rating NOUN Definite=Ind #0 (amod high ADJ #0) (compound customer NOUN #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is highly rated.</text>
    <fact relation="customer_rating" value="high"/>
    <tree>(root rate VERB Voice=Pass (nsubj $0 PROPN) (advmod highly ADV #0) *)</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has an average customer rating.</text>
    <fact relation="customer_rating" value="average"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj rating NOUN Definite=Ind #0 (amod average ADJ #0) (compound customer NOUN #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has average customer ratings.</text>
    <fact relation="customer_rating" value="average"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj rating NOUN Number=Plur #0 (amod average ADJ #0) (compound customer NOUN #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has a low customer rating.</text>
    <fact relation="customer_rating" value="low"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj rating NOUN Definite=Ind #0 (amod low ADJ #0) (compound customer NOUN #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has low customer ratings.</text>
    <fact relation="customer_rating" value="low"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj rating NOUN Number=Plur #0 (amod low ADJ #0) (compound customer NOUN #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is good for [dinner](good_for_meal).</text>
    <fact relation="good_for_meal" slot="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred good ADJ (obl $1 NOUN #0 (case for ADP) *)))</tree>
    <sample>Orso</sample>
    <sample>dinner</sample>
  </entry>
  <entry>
    <text>[Orso](name) is a good choice for [dinner](good_for_meal).</text>
    <fact relation="good_for_meal" slot="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred choice NOUN Definite=Ind (amod good ADJ) * (nmod $1 NOUN #0 (case for ADP) *)))</tree>
    <sample>Orso</sample>
    <sample>dinner</sample>
  </entry>
  <entry act="request">
    <text>Which meal do you have in mind?</text>
    <fact relation="good_for_meal" value="?"/>
    <tree>(root have VERB Question=Yes (obj meal NOUN #0 (det which DET PronType=Int) *) (nsubj you PRON Person=2|PronType=Prs) * (obl mind NOUN #0 (case in ADP) *))</tree>
  </entry>
  <entry act="request">
    <text>Which meal are you planning?</text>
    <fact relation="good_for_meal" value="?"/>
    <tree>(root plan VERB Aspect=Prog|Question=Yes (obj meal NOUN #0 (det which DET PronType=Int) *) (nsubj you PRON Person=2|PronType=Prs) *)</tree>
  </entry>
  <entry>
    <text>[Orso](name) is good for any meal.</text>
    <fact relation="good_for_meal" value="dont_care"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred good ADJ #0 (obl meal NOUN #0 (case for ADP) (det any DET) *)))</tree>
    <sample>Orso</sample>
  </entry>
  <entry act="request">
    <text>Are you looking for a family-friendly place?</text>
    <fact relation="family_friendly" value="?"/>
    <tree>(root look VERB Aspect=Prog|Question=Yes (nsubj you PRON Person=2|PronType=Prs) * (obl place NOUN Definite=Ind (case for ADP) (amod family-friendly ADJ #0) *))</tree>
  </entry>
  <entry>
    <text>[Orso](name) is family-friendly.</text>
    <fact relation="family_friendly" boolean="true"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred family-friendly ADJ #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is child-friendly.</text>
    <fact relation="family_friendly" boolean="true"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred child-friendly ADJ #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) welcomes families.</text>
    <fact relation="family_friendly" boolean="true"/>
    <tree>(root welcome VERB (nsubj $0 PROPN) * (obj family NOUN Number=Plur #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is suitable for families.</text>
    <fact relation="family_friendly" boolean="true"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred suitable ADJ #0 (obl family NOUN Number=Plur #0 (case for ADP) *)))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is not family-friendly.</text>
    <fact relation="family_friendly" boolean="false"/>
    <tree>(root be VERB Polarity=Neg #0 (nsubj $0 PROPN) * (pred family-friendly ADJ #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is not child-friendly.</text>
    <fact relation="family_friendly" boolean="false"/>
    <tree>(root be VERB Polarity=Neg #0 (nsubj $0 PROPN) * (pred child-friendly ADJ #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is not suitable for families.</text>
    <fact relation="family_friendly" boolean="false"/>
    <tree>(root be VERB Polarity=Neg #0 (nsubj $0 PROPN) * (pred suitable ADJ #0 (obl family NOUN Number=Plur #0 (case for ADP) *)))</tree>
    <sample>Orso</sample>
  </entry>
  <entry act="request">
    <text>Will you be bringing children?</text>
    <fact relation="kids_allowed" value="?"/>
    <tree>(root bring VERB Aspect=Prog|Question=Yes|Tense=Fut (nsubj you PRON Person=2|PronType=Prs) * (obj child NOUN Number=Plur #0))</tree>
  </entry>
  <entry act="request">
    <text>Are you coming with children?</text>
    <fact relation="kids_allowed" value="?"/>
    <tree>(root come VERB Aspect=Prog|Question=Yes (nsubj you PRON Person=2|PronType=Prs) * (obl child NOUN Number=Plur #0 (case with ADP) *))</tree>
  </entry>
  <entry act="confirm">
    <text>Does it make no difference whether children are allowed?</text>
    <fact relation="kids_allowed" value="dont_care"/>
    <tree>(root make VERB Question=Yes (nsubj it PRON Gender=Neut|Number=Sing|Person=3|PronType=Prs) * (obj difference NOUN #0 (det no DET #0) *) (ccomp allow VERB Voice=Pass (mark whether SCONJ) (nsubj child NOUN Number=Plur) *))</tree>
  </entry>
  <entry>
    <text>[Orso](name) allows children.</text>
    <fact relation="kids_allowed" boolean="true"/>
    <tree>(root allow VERB (nsubj $0 PROPN) * (obj child NOUN Number=Plur #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) welcomes children.</text>
    <fact relation="kids_allowed" boolean="true"/>
    <tree>(root welcome VERB (nsubj $0 PROPN) * (obj child NOUN Number=Plur #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) admits children.</text>
    <fact relation="kids_allowed" boolean="true"/>
    <tree>(root admit VERB (nsubj $0 PROPN) * (obj child NOUN Number=Plur #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) allows kids.</text>
    <fact relation="kids_allowed" boolean="true"/>
    <tree>(root allow VERB (nsubj $0 PROPN) * (obj kid NOUN Number=Plur #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) does not allow children.</text>
    <fact relation="kids_allowed" boolean="false"/>
    <tree>(root allow VERB Polarity=Neg #0 (nsubj $0 PROPN) * (obj child NOUN Number=Plur #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) does not admit children.</text>
    <fact relation="kids_allowed" boolean="false"/>
    <tree>(root admit VERB Polarity=Neg #0 (nsubj $0 PROPN) * (obj child NOUN Number=Plur #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) does not allow kids.</text>
    <fact relation="kids_allowed" boolean="false"/>
    <tree>(root allow VERB Polarity=Neg #0 (nsubj $0 PROPN) * (obj kid NOUN Number=Plur #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>I do not know whether [Orso](name) allows children.</text>
    <fact relation="kids_allowed" value="none"/>
    <tree>(root know VERB Polarity=Neg #0 (nsubj I PRON Number=Sing|Person=1|PronType=Prs) * (ccomp allow VERB #0 (mark whether SCONJ) (nsubj $0 PROPN) * (obj child NOUN Number=Plur #0)))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name)'s phone number is [01632 960123](phone).</text>
    <fact relation="phone" slot="1"/>
    <tree>(root be VERB (nsubj number NOUN (nmod:poss $0 PROPN) (compound phone NOUN) *) * (pred $1 NUM #0))</tree>
    <sample>Orso</sample>
    <sample>01632 960123</sample>
  </entry>
  <entry>
    <text>[Orso](name)'s telephone number is [01632 960123](phone).</text>
    <fact relation="phone" slot="1"/>
    <tree>(root be VERB (nsubj number NOUN (nmod:poss $0 PROPN) (compound telephone NOUN) *) * (pred $1 NUM #0))</tree>
    <sample>Orso</sample>
    <sample>01632 960123</sample>
  </entry>
  <entry>
    <text>[Orso](name) can be reached at [01632 960123](phone).</text>
    <fact relation="phone" slot="1"/>
    <tree>(root reach VERB Modal=can|Voice=Pass (nsubj $0 PROPN) * (obl $1 NUM #0 (case at ADP) *))</tree>
    <sample>Orso</sample>
    <sample>01632 960123</sample>
  </entry>
  <entry act="request">
    <text>What is the phone number?</text>
    <fact relation="phone" value="?"/>
    <tree>(root be VERB Question=Yes (pred what PRON PronType=Int) (nsubj number NOUN Definite=Def #0 (compound phone NOUN #0) *) *)</tree>
  </entry>
  <entry>
    <text>[Orso](name)'s postcode is [CB2 1AB](postcode).</text>
    <fact relation="postcode" slot="1"/>
    <tree>(root be VERB (nsubj postcode NOUN (nmod:poss $0 PROPN) *) * (pred $1 NUM #0))</tree>
    <sample>Orso</sample>
    <sample>CB2 1AB</sample>
  </entry>
  <entry act="request">
    <text>What is the postcode?</text>
    <fact relation="postcode" value="?"/>
    <tree>(root be VERB Question=Yes (pred what PRON PronType=Int) (nsubj postcode NOUN Definite=Def #0) *)</tree>
  </entry>
  <entry>
    <text>There are [3](count) matches.</text>
    <fact relation="count" slot="1"/>
    <tree>(root be VERB (expl there PRON) * (nsubj match NOUN (nummod $1 NUM #0) *))</tree>
    <sample></sample>
    <sample>3</sample>
  </entry>
</lexicon>
