<?xml version='1.0' encoding='UTF-8'?>
<lexicon format="1" name="travel" lang="en">
  <ontology entity="place">
    <word>place</word>
    <word>restaurant</word>
    <word>hotel</word>
    <word>attraction</word>
    <word>train</word>
    <word>taxi</word>
    <relation name="type" kind="text" label="type"/>
    <relation name="id" kind="text" label="train ID" parent="name">
      <alias>train_id</alias>
    </relation>
    <relation name="food" kind="text" label="cuisine"/>
    <relation name="price" kind="text" label="price range" better="low">
      <alias>price_range</alias>
      <level>cheap = inexpensive</level>
      <level>moderate = moderately priced</level>
      <level>expensive</level>
    </relation>
    <relation name="stars" kind="number" label="star rating" better="high"/>
    <relation name="address" kind="text" label="address">
      <alias>addr</alias>
    </relation>
    <relation name="area" kind="text" label="area"/>
    <relation name="internet" kind="boolean" label="Wi-Fi" better="high">
      <alias>wifi</alias>
    </relation>
    <relation name="parking" kind="boolean" label="parking" better="high"/>
    <relation name="fee" kind="text" label="entrance fee">
      <alias>entrance_fee</alias>
    </relation>
    <relation name="open" kind="text" label="opening hours">
      <alias>open_hours</alias>
      <alias>opening_hours</alias>
    </relation>
    <relation name="depart" kind="text" label="place of departure">
      <alias>departure</alias>
    </relation>
    <relation name="day" kind="text" label="day">
      <alias>book_day</alias>
    </relation>
    <relation name="leave" kind="text" label="departure time">
      <alias>leave_at</alias>
    </relation>
    <relation name="dest" kind="text" label="destination">
      <alias>destination</alias>
    </relation>
    <relation name="arrive" kind="text" label="arrival time">
      <alias>arrive_by</alias>
    </relation>
    <relation name="time" kind="text" label="time">
      <alias>duration</alias>
      <alias>book_time</alias>
    </relation>
    <relation name="ticket" kind="text" label="fare" better="low"/>
    <relation name="people" kind="number" label="number of people">
      <alias>book_people</alias>
    </relation>
    <relation name="stay" kind="number" label="number of nights">
      <alias>book_stay</alias>
      <alias>nights</alias>
    </relation>
    <relation name="car" kind="text" label="car">
      <alias>car_type</alias>
      <alias>taxi_types</alias>
    </relation>
    <relation name="department" kind="text" label="department"/>
    <relation name="phone" kind="text" label="phone number">
      <alias>phone_number</alias>
      <alias>taxi_phone</alias>
    </relation>
    <relation name="postcode" kind="text" label="postcode">
      <alias>post</alias>
    </relation>
    <relation name="ref" kind="text" label="reference number">
      <alias>reference</alias>
    </relation>
    <relation name="count" kind="number" label="number of choices">
      <alias>choice</alias>
    </relation>
  </ontology>
  <term relation="domain" value="police" text="police station"/>
  <term relation="domain" value="hospital" text="hospital"/>
  <term relation="area" value="centre" text="centre" definite="true"/>
  <term relation="area" value="center" text="center" definite="true"/>
  <term relation="area" value="north" text="north" definite="true"/>
  <term relation="area" value="south" text="south" definite="true"/>
  <term relation="area" value="east" text="east" definite="true"/>
  <term relation="area" value="west" text="west" definite="true"/>
  <term relation="area" value="city centre" text="city centre" definite="true"/>
  <term relation="area" value="city center" text="city center" definite="true"/>
  <term relation="area" value="town centre" text="town centre" definite="true"/>
  <term relation="area" value="town center" text="town center" definite="true"/>
  <term relation="area" value="centre of town" text="centre of town" definite="true"/>
  <term relation="area" value="center of town" text="center of town" definite="true"/>
  <term relation="area" value="centre of the city" text="centre of the city" definite="true"/>
  <term relation="area" value="center of the city" text="center of the city" definite="true"/>
  <term relation="area" value="centre of Cambridge" text="centre of Cambridge" definite="true"/>
  <term relation="area" value="center of Cambridge" text="center of Cambridge" definite="true"/>
  <term relation="area" value="centre area" text="centre area" definite="true"/>
  <term relation="area" value="center area" text="center area" definite="true"/>
  <term relation="area" value="north area" text="north area" definite="true"/>
  <term relation="area" value="south area" text="south area" definite="true"/>
  <term relation="area" value="east area" text="east area" definite="true"/>
  <term relation="area" value="west area" text="west area" definite="true"/>
  <term relation="area" value="north part of town" text="north part of town" definite="true"/>
  <term relation="area" value="south part of town" text="south part of town" definite="true"/>
  <term relation="area" value="east part of town" text="east part of town" definite="true"/>
  <term relation="area" value="west part of town" text="west part of town" definite="true"/>
  <term relation="area" value="centre part of town" text="centre part of town" definite="true"/>
  <term relation="area" value="north end of town" text="north end of town" definite="true"/>
  <term relation="area" value="south end of town" text="south end of town" definite="true"/>
  <term relation="area" value="east end of town" text="east end of town" definite="true"/>
  <term relation="area" value="west end of town" text="west end of town" definite="true"/>
  <term relation="area" value="north end" text="north end" definite="true"/>
  <term relation="area" value="south end" text="south end" definite="true"/>
  <term relation="area" value="east end" text="east end" definite="true"/>
  <term relation="area" value="west end" text="west end" definite="true"/>
  <term relation="area" value="north of town" text="north of town" definite="true"/>
  <term relation="area" value="south of town" text="south of town" definite="true"/>
  <term relation="area" value="east of town" text="east of town" definite="true"/>
  <term relation="area" value="west of town" text="west of town" definite="true"/>
  <term relation="area" value="same area" text="same area" definite="true"/>
  <term relation="area" value="city" text="city" definite="true"/>
  <term relation="area" value="area" text="area" definite="true"/>
  <term relation="area" value="Centre" text="Centre" definite="true"/>
  <term relation="area" value="Center" text="Center" definite="true"/>
  <term relation="area" value="North" text="North" definite="true"/>
  <term relation="area" value="South" text="South" definite="true"/>
  <term relation="area" value="East" text="East" definite="true"/>
  <term relation="area" value="West" text="West" definite="true"/>
  <term relation="area" value="City Centre" text="City Centre" definite="true"/>
  <term relation="area" value="City centre" text="City centre" definite="true"/>
  <term relation="area" value="Centre area" text="Centre area" definite="true"/>
  <term relation="area" value="Centre of town" text="Centre of town" definite="true"/>
  <term relation="area" value="North area" text="North area" definite="true"/>
  <term relation="area" value="South area" text="South area" definite="true"/>
  <term relation="area" value="East area" text="East area" definite="true"/>
  <term relation="area" value="West area" text="West area" definite="true"/>
  <term relation="area" value="North side" text="North side" definite="true"/>
  <term relation="area" value="South side" text="South side" definite="true"/>
  <term relation="area" value="East side" text="East side" definite="true"/>
  <term relation="area" value="West side" text="West side" definite="true"/>
  <term relation="area" value="North part of town" text="North part of town" definite="true"/>
  <term relation="area" value="South part of town" text="South part of town" definite="true"/>
  <term relation="area" value="East part of town" text="East part of town" definite="true"/>
  <term relation="area" value="West part of town" text="West part of town" definite="true"/>
  <term relation="day" value="monday" text="Monday"/>
  <term relation="day" value="tuesday" text="Tuesday"/>
  <term relation="day" value="wednesday" text="Wednesday"/>
  <term relation="day" value="thursday" text="Thursday"/>
  <term relation="day" value="friday" text="Friday"/>
  <term relation="day" value="saturday" text="Saturday"/>
  <term relation="day" value="sunday" text="Sunday"/>
  <term relation="count" value="a number" text="a number of"/>
  <term relation="count" value="a lot" text="a lot of"/>
  <term relation="count" value="a couple" text="a couple of"/>
  <term relation="count" value="a variety" text="a variety of"/>
  <term relation="count" value="lots" text="lots of"/>
  <term relation="count" value="plenty" text="plenty of"/>
  <term relation="count" value="both" text="two"/>
  <term relation="count" value="Both" text="two"/>
  <entry>
    <text>[Orso](name) is a [museum](type).</text>
    <fact relation="type" slot="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred $1 NOUN Definite=Ind #0))</tree>
    <sample>Orso</sample>
    <sample>museum</sample>
  </entry>
  <entry act="request">
    <text>What type of place are you looking for?</text>
    <fact relation="type" value="?"/>
    <tree>(root look VERB Aspect=Prog|Question=Yes (obl type NOUN #0 (det what DET PronType=Int) * (nmod place NOUN (case of ADP) *)) (nsubj you PRON Person=2|PronType=Prs) * (case for ADP))</tree>
  </entry>
  <entry>
    <text>The train ID is [TR1234](id).</text>
    <fact relation="id" slot="1"/>
    <tree>(root be VERB (nsubj ID PROPN Definite=Def (compound train NOUN) *) * (pred $1 PROPN #0))</tree>
    <sample></sample>
    <sample>TR1234</sample>
  </entry>
  <entry>
    <text>The train number is [TR1234](id).</text>
    <fact relation="id" slot="1"/>
    <tree>(root be VERB (nsubj number NOUN Definite=Def (compound train NOUN) *) * (pred $1 PROPN #0))</tree>
    <sample></sample>
    <sample>TR1234</sample>
  </entry>
  <entry act="request">
    <text>Which train would you like?</text>
    <fact relation="id" value="?"/>
    <tree>(root like VERB Mood=Cnd|Question=Yes #0 (obj train NOUN (det which DET PronType=Int) *) (nsubj you PRON Person=2|PronType=Prs) *)</tree>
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
    <text>[Orso](name) offers [Italian](food) cuisine.</text>
    <fact relation="food" slot="1"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj cuisine NOUN (amod $1 ADJ #0) *))</tree>
    <sample>Orso</sample>
    <sample>Italian</sample>
  </entry>
  <entry act="request">
    <text>What type of food would you like?</text>
    <fact relation="food" value="?"/>
    <tree>(root like VERB Mood=Cnd|Question=Yes (obj type NOUN #0 (det what DET PronType=Int) * (nmod food NOUN #0 (case of ADP) *)) (nsubj you PRON Person=2|PronType=Prs) *)</tree>
  </entry>
  <entry act="request">
    <text>What kind of food are you looking for?</text>
    <fact relation="food" value="?"/>
    <tree>(root look VERB Aspect=Prog|Question=Yes (obl kind NOUN #0 (det what DET PronType=Int) * (nmod food NOUN #0 (case of ADP) *)) (nsubj you PRON Person=2|PronType=Prs) * (case for ADP))</tree>
  </entry>
  <entry act="request">
    <text>Which cuisine do you prefer?</text>
    <fact relation="food" value="?"/>
    <tree>(root prefer VERB Question=Yes (obj cuisine NOUN #0 (det which DET PronType=Int) *) (nsubj you PRON Person=2|PronType=Prs) *)</tree>
  </entry>
  <entry>
    <text>[Orso](name) serves seafood.</text>
    <fact relation="food" value="seafood"/>
    <tree>(root serve VERB (nsubj $0 PROPN) * (obj seafood NOUN #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) serves fast food.</text>
    <fact relation="food" value="fast food"/>
    <tree>(root serve VERB (nsubj $0 PROPN) * (obj food NOUN #0 (amod fast ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) serves barbeque.</text>
    <fact relation="food" value="barbeque"/>
    <tree>(root serve VERB (nsubj $0 PROPN) * (obj barbeque NOUN #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) serves barbecue.</text>
    <fact relation="food" value="barbecue"/>
    <tree>(root serve VERB (nsubj $0 PROPN) * (obj barbecue NOUN #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) serves pizza.</text>
    <fact relation="food" value="pizza"/>
    <tree>(root serve VERB (nsubj $0 PROPN) * (obj pizza NOUN #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) serves sushi.</text>
    <fact relation="food" value="sushi"/>
    <tree>(root serve VERB (nsubj $0 PROPN) * (obj sushi NOUN #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) serves curry.</text>
    <fact relation="food" value="curry"/>
    <tree>(root serve VERB (nsubj $0 PROPN) * (obj curry NOUN #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) serves steak.</text>
    <fact relation="food" value="steak"/>
    <tree>(root serve VERB (nsubj $0 PROPN) * (obj steak NOUN #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is a gastropub.</text>
    <fact relation="food" value="gastropub"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred gastropub NOUN Definite=Ind #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is a steakhouse.</text>
    <fact relation="food" value="steakhouse"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred steakhouse NOUN Definite=Ind #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is a bistro.</text>
    <fact relation="food" value="bistro"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred bistro NOUN Definite=Ind #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) serves any kind of food.</text>
    <fact relation="food" value="dont_care"/>
    <tree>(root serve VERB (nsubj $0 PROPN) * (obj kind NOUN #0 (det any DET) * (nmod food NOUN #0 (case of ADP) *)))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is in the [medium](price) price range.</text>
    <fact relation="price" slot="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred range NOUN Definite=Def (case in ADP) (compound price NOUN (amod $1 ADJ #0) *) *))</tree>
    <sample>Orso</sample>
    <sample>medium</sample>
  </entry>
  <entry act="request">
    <text>Do you have a price range in mind?</text>
    <fact relation="price" value="?"/>
    <tree>(root have VERB Question=Yes (nsubj you PRON Person=2|PronType=Prs) * (obj range NOUN Definite=Ind #0 (compound price NOUN #0) * (nmod mind NOUN #0 (case in ADP) *)))</tree>
  </entry>
  <entry act="request">
    <text>What price range are you looking for?</text>
    <fact relation="price" value="?"/>
    <tree>(root look VERB Aspect=Prog|Question=Yes (obl range NOUN #0 (det what DET PronType=Int) (compound price NOUN #0) *) (nsubj you PRON Person=2|PronType=Prs) * (case for ADP))</tree>
  </entry>
  <entry act="request">
    <text>What price range would you like?</text>
    <fact relation="price" value="?"/>
    <tree>(root like VERB Mood=Cnd|Question=Yes (obj range NOUN #0 (det what DET PronType=Int) (compound price NOUN #0) *) (nsubj you PRON Person=2|PronType=Prs) *)</tree>
  </entry>
  <entry act="better">
    <text>[Orso](name) is cheaper than [Luna](price).</text>
    <fact relation="price" slot="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred cheap ADJ Degree=Cmp (obl $1 PROPN #0 (case than ADP) *)))</tree>
    <sample>Orso</sample>
    <sample>Luna</sample>
  </entry>
  <entry act="best">
    <text>[Orso](name) is the cheapest.</text>
    <fact relation="price" boolean="true"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred cheap ADJ Definite=Def|Degree=Sup #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is cheap.</text>
    <fact relation="price" value="cheap"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred cheap ADJ #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is in the cheap price range.</text>
    <fact relation="price" value="cheap"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred range NOUN Definite=Def #0 (case in ADP) (amod cheap ADJ #0) (compound price NOUN #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is expensive.</text>
    <fact relation="price" value="expensive"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred expensive ADJ #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is in the expensive price range.</text>
    <fact relation="price" value="expensive"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred range NOUN Definite=Def #0 (case in ADP) (amod expensive ADJ #0) (compound price NOUN #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is free.</text>
    <fact relation="price" value="free"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred free ADJ #0))</tree>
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
    <text>[Orso](name) is cheaper.</text>
    <fact relation="price" value="cheaper"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred cheap ADJ Degree=Cmp #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is very cheap.</text>
    <fact relation="price" value="very cheap"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred cheap ADJ #0 (advmod very ADV #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is more expensive.</text>
    <fact relation="price" value="more expensive"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred expensive ADJ #0 (advmod more ADV Degree=Cmp #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is less expensive.</text>
    <fact relation="price" value="less expensive"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred expensive ADJ #0 (advmod less ADV Degree=Cmp #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is moderately priced.</text>
    <fact relation="price" value="moderate"/>
    <tree>(root price VERB Voice=Pass (nsubj $0 PROPN) (advmod moderately ADV #0) *)</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is in the moderate price range.</text>
    <fact relation="price" value="moderate"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred range NOUN Definite=Def #0 (case in ADP) (amod moderate ADJ #0) (compound price NOUN #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is moderately priced.</text>
    <fact relation="price" value="moderately priced"/>
    <tree>(root price VERB Voice=Pass (nsubj $0 PROPN) (advmod moderately ADV #0) *)</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is cheaply priced.</text>
    <fact relation="price" value="cheaply priced"/>
    <tree>(root price VERB Voice=Pass (nsubj $0 PROPN) (advmod cheaply ADV #0) *)</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is expensively priced.</text>
    <fact relation="price" value="expensively priced"/>
    <tree>(root price VERB Voice=Pass (nsubj $0 PROPN) (advmod expensively ADV #0) *)</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is reasonably priced.</text>
    <fact relation="price" value="reasonably priced"/>
    <tree>(root price VERB Voice=Pass (nsubj $0 PROPN) (advmod reasonably ADV #0) *)</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is moderately priced.</text>
    <fact relation="price" value="moderately - priced"/>
    <tree>(root price VERB Voice=Pass (nsubj $0 PROPN) (advmod moderately ADV #0) *)</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is moderately priced.</text>
    <fact relation="price" value="moderately-priced"/>
    <tree>(root price VERB Voice=Pass (nsubj $0 PROPN) (advmod moderately ADV #0) *)</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is moderately priced.</text>
    <fact relation="price" value="moderately"/>
    <tree>(root price VERB Voice=Pass (nsubj $0 PROPN) (advmod moderately ADV #0) *)</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is in the cheap price range.</text>
    <fact relation="price" value="cheap price range"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred range NOUN Definite=Def #0 (case in ADP) (amod cheap ADJ #0) (compound price NOUN #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is in the moderate price range.</text>
    <fact relation="price" value="moderate price range"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred range NOUN Definite=Def #0 (case in ADP) (amod moderate ADJ #0) (compound price NOUN #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is in the expensive price range.</text>
    <fact relation="price" value="expensive price range"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred range NOUN Definite=Def #0 (case in ADP) (amod expensive ADJ #0) (compound price NOUN #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is in the moderate range.</text>
    <fact relation="price" value="moderate range"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred range NOUN Definite=Def #0 (case in ADP) (amod moderate ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is in any price range.</text>
    <fact relation="price" value="dont_care"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred range NOUN #0 (case in ADP) (det any DET) (compound price NOUN #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is a [4](stars)-star hotel.</text>
    <fact relation="stars" slot="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred hotel NOUN Definite=Ind (compound star NOUN (nummod $1 NUM #0) (punct - PUNCT) *) *))</tree>
    <sample>Belmont</sample>
    <sample>4</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has [4](stars) stars.</text>
    <fact relation="stars" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj star NOUN (nummod $1 NUM #0) *))</tree>
    <sample>Belmont</sample>
    <sample>4</sample>
  </entry>
  <entry act="request">
    <text>How many stars would you like?</text>
    <fact relation="stars" value="?"/>
    <tree>(root like VERB Mood=Cnd|Question=Yes (obj star NOUN #0 (amod many ADJ #0 (advmod how ADV PronType=Int #0) *) *) (nsubj you PRON Person=2|PronType=Prs) *)</tree>
  </entry>
  <entry act="request">
    <text>Do you have a star rating in mind?</text>
    <fact relation="stars" value="?"/>
    <tree>(root have VERB Question=Yes (nsubj you PRON Person=2|PronType=Prs) * (obj rating NOUN Definite=Ind #0 (compound star NOUN #0) * (nmod mind NOUN #0 (case in ADP) *)))</tree>
  </entry>
  <entry act="better">
    <text>[Belmont](name) has more stars than [Carlton](stars).</text>
    <fact relation="stars" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj star NOUN Number=Plur (amod more ADJ Degree=Cmp) * (nmod $1 PROPN #0 (case than ADP) *)))</tree>
    <sample>Belmont</sample>
    <sample>Carlton</sample>
  </entry>
  <entry act="best">
    <text>[Belmont](name) has the most stars.</text>
    <fact relation="stars" boolean="true"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj star NOUN Definite=Def|Number=Plur #0 (amod most ADJ Degree=Sup #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has any number of stars.</text>
    <fact relation="stars" value="dont_care"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj number NOUN #0 (det any DET) * (nmod star NOUN Number=Plur #0 (case of ADP) *)))</tree>
    <sample>Belmont</sample>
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
  <entry act="request">
    <text>Is there a particular area of town that you are interested in?</text>
    <fact relation="area" value="?"/>
    <tree>(root be VERB Question=Yes (expl there PRON) * (nsubj area NOUN Definite=Ind #0 (amod particular ADJ #0) * (nmod town NOUN #0 (case of ADP) *) (acl:relcl be VERB #0 (mark that PRON PronType=Rel) (nsubj you PRON Person=2|PronType=Prs) * (pred interested ADJ #0 (obl in ADP)))))</tree>
  </entry>
  <entry act="request">
    <text>What part of town would you like?</text>
    <fact relation="area" value="?"/>
    <tree>(root like VERB Mood=Cnd|Question=Yes (obj part NOUN #0 (det what DET PronType=Int) * (nmod town NOUN #0 (case of ADP) *)) (nsubj you PRON Person=2|PronType=Prs) *)</tree>
  </entry>
  <entry act="request">
    <text>Which area do you prefer?</text>
    <fact relation="area" value="?"/>
    <tree>(root prefer VERB Question=Yes (obj area NOUN #0 (det which DET PronType=Int) *) (nsubj you PRON Person=2|PronType=Prs) *)</tree>
  </entry>
  <entry>
    <text>[Orso](name) is on the north side of town.</text>
    <fact relation="area" value="north side of town"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred side NOUN Definite=Def #0 (case on ADP) (compound north NOUN #0) * (nmod town NOUN #0 (case of ADP) *)))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is located on the north side of town.</text>
    <fact relation="area" value="north side of town"/>
    <tree>(root locate VERB Voice=Pass (nsubj $0 PROPN) * (obl side NOUN Definite=Def #0 (case on ADP) (compound north NOUN #0) * (nmod town NOUN #0 (case of ADP) *)))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is on the south side of town.</text>
    <fact relation="area" value="south side of town"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred side NOUN Definite=Def #0 (case on ADP) (amod south ADJ #0) * (nmod town NOUN #0 (case of ADP) *)))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is located on the south side of town.</text>
    <fact relation="area" value="south side of town"/>
    <tree>(root locate VERB Voice=Pass (nsubj $0 PROPN) * (obl side NOUN Definite=Def #0 (case on ADP) (amod south ADJ #0) * (nmod town NOUN #0 (case of ADP) *)))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is on the east side of town.</text>
    <fact relation="area" value="east side of town"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred side NOUN Definite=Def #0 (case on ADP) (amod east ADJ #0) * (nmod town NOUN #0 (case of ADP) *)))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is located on the east side of town.</text>
    <fact relation="area" value="east side of town"/>
    <tree>(root locate VERB Voice=Pass (nsubj $0 PROPN) * (obl side NOUN Definite=Def #0 (case on ADP) (amod east ADJ #0) * (nmod town NOUN #0 (case of ADP) *)))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is on the west side of town.</text>
    <fact relation="area" value="west side of town"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred side NOUN Definite=Def #0 (case on ADP) (amod west ADJ #0) * (nmod town NOUN #0 (case of ADP) *)))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is located on the west side of town.</text>
    <fact relation="area" value="west side of town"/>
    <tree>(root locate VERB Voice=Pass (nsubj $0 PROPN) * (obl side NOUN Definite=Def #0 (case on ADP) (amod west ADJ #0) * (nmod town NOUN #0 (case of ADP) *)))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is on the north side.</text>
    <fact relation="area" value="north side"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred side NOUN Definite=Def #0 (case on ADP) (compound north NOUN #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is located on the north side.</text>
    <fact relation="area" value="north side"/>
    <tree>(root locate VERB Voice=Pass (nsubj $0 PROPN) * (obl side NOUN Definite=Def #0 (case on ADP) (compound north NOUN #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is on the south side.</text>
    <fact relation="area" value="south side"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred side NOUN Definite=Def #0 (case on ADP) (amod south ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is located on the south side.</text>
    <fact relation="area" value="south side"/>
    <tree>(root locate VERB Voice=Pass (nsubj $0 PROPN) * (obl side NOUN Definite=Def #0 (case on ADP) (amod south ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is on the east side.</text>
    <fact relation="area" value="east side"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred side NOUN Definite=Def #0 (case on ADP) (compound east NOUN #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is located on the east side.</text>
    <fact relation="area" value="east side"/>
    <tree>(root locate VERB Voice=Pass (nsubj $0 PROPN) * (obl side NOUN Definite=Def #0 (case on ADP) (compound east NOUN #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is on the west side.</text>
    <fact relation="area" value="west side"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred side NOUN Definite=Def #0 (case on ADP) (compound west NOUN #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is located on the west side.</text>
    <fact relation="area" value="west side"/>
    <tree>(root locate VERB Voice=Pass (nsubj $0 PROPN) * (obl side NOUN Definite=Def #0 (case on ADP) (compound west NOUN #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is in town.</text>
    <fact relation="area" value="in town"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred town NOUN #0 (case in ADP) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is downtown.</text>
    <fact relation="area" value="downtown"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred downtown ADJ #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is nearby.</text>
    <fact relation="area" value="nearby"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred nearby ADV #0))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is in any part of town.</text>
    <fact relation="area" value="dont_care"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred part NOUN #0 (case in ADP) (det any DET) * (nmod town NOUN #0 (case of ADP) *)))</tree>
    <sample>Orso</sample>
  </entry>
  <entry act="request">
    <text>Do you need free wifi?</text>
    <fact relation="internet" value="?"/>
    <tree>(root need VERB Question=Yes (nsubj you PRON Person=2|PronType=Prs) * (obj wifi NOUN #0 (amod free ADJ #0) *))</tree>
  </entry>
  <entry act="request">
    <text>Do you need internet access?</text>
    <fact relation="internet" value="?"/>
    <tree>(root need VERB Question=Yes (nsubj you PRON Person=2|PronType=Prs) * (obj access NOUN #0 (compound internet NOUN #0) *))</tree>
  </entry>
  <entry>
    <text>[Belmont](name) has free wifi.</text>
    <fact relation="internet" boolean="true"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj wifi NOUN #0 (amod free ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) offers free wifi.</text>
    <fact relation="internet" boolean="true"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj wifi NOUN #0 (amod free ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has free internet.</text>
    <fact relation="internet" boolean="true"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj internet NOUN #0 (amod free ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) does not have free wifi.</text>
    <fact relation="internet" boolean="false"/>
    <tree>(root have VERB Polarity=Neg #0 (nsubj $0 PROPN) * (obj wifi NOUN #0 (amod free ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) does not offer free wifi.</text>
    <fact relation="internet" boolean="false"/>
    <tree>(root offer VERB Polarity=Neg #0 (nsubj $0 PROPN) * (obj wifi NOUN #0 (amod free ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry act="request">
    <text>Do you need free parking?</text>
    <fact relation="parking" value="?"/>
    <tree>(root need VERB Question=Yes (nsubj you PRON Person=2|PronType=Prs) * (obj parking NOUN #0 (amod free ADJ #0) *))</tree>
  </entry>
  <entry act="request">
    <text>Do you need parking?</text>
    <fact relation="parking" value="?"/>
    <tree>(root need VERB Question=Yes (nsubj you PRON Person=2|PronType=Prs) * (obj parking NOUN #0))</tree>
  </entry>
  <entry>
    <text>[Belmont](name) has free parking.</text>
    <fact relation="parking" boolean="true"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj parking NOUN #0 (amod free ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) offers free parking.</text>
    <fact relation="parking" boolean="true"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj parking NOUN #0 (amod free ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) does not have free parking.</text>
    <fact relation="parking" boolean="false"/>
    <tree>(root have VERB Polarity=Neg #0 (nsubj $0 PROPN) * (obj parking NOUN #0 (amod free ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) does not offer free parking.</text>
    <fact relation="parking" boolean="false"/>
    <tree>(root offer VERB Polarity=Neg #0 (nsubj $0 PROPN) * (obj parking NOUN #0 (amod free ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Orso](name) has an entrance fee of [5 pounds](fee).</text>
    <fact relation="fee" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj fee NOUN Definite=Ind (compound entrance NOUN) * (nmod $1 NOUN #0 (case of ADP) *)))</tree>
    <sample>Orso</sample>
    <sample>5 pounds</sample>
  </entry>
  <entry>
    <text>[Orso](name) charges [5 pounds](fee) for admission.</text>
    <fact relation="fee" slot="1"/>
    <tree>(root charge VERB (nsubj $0 PROPN) * (obj $1 NOUN #0) (obl admission NOUN (case for ADP) *))</tree>
    <sample>Orso</sample>
    <sample>5 pounds</sample>
  </entry>
  <entry>
    <text>The entrance fee is [5 pounds](fee).</text>
    <fact relation="fee" slot="1"/>
    <tree>(root be VERB (nsubj fee NOUN Definite=Def (compound entrance NOUN) *) * (pred $1 NOUN #0))</tree>
    <sample></sample>
    <sample>5 pounds</sample>
  </entry>
  <entry act="request">
    <text>How much would you like to pay for admission?</text>
    <fact relation="fee" value="?"/>
    <tree>(root like VERB Mood=Cnd|Question=Yes (obj much ADV #0 (advmod how ADV PronType=Int #0) *) (nsubj you PRON Person=2|PronType=Prs) * (xcomp pay VERB VerbForm=Inf #0 (mark to PART) * (obl admission NOUN #0 (case for ADP) *)))</tree>
  </entry>
  <entry>
    <text>[Orso](name) is free to enter.</text>
    <fact relation="fee" value="free"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred free ADJ #0 (xcomp enter VERB VerbForm=Inf #0 (mark to PART) *)))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has free admission.</text>
    <fact relation="fee" value="free"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj admission NOUN #0 (amod free ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) is free to enter.</text>
    <fact relation="fee" value="free to enter"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred free ADJ #0 (xcomp enter VERB VerbForm=Inf #0 (mark to PART) *)))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has free admission.</text>
    <fact relation="fee" value="free to enter"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj admission NOUN #0 (amod free ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has no entrance fee.</text>
    <fact relation="fee" value="no entrance fee"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj fee NOUN #0 (det no DET) (compound entrance NOUN #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has no fee.</text>
    <fact relation="fee" value="no fee"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj fee NOUN #0 (det no DET) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has no admission fee.</text>
    <fact relation="fee" value="no admission fee"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj fee NOUN #0 (det no DET) (compound admission NOUN #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has free admission.</text>
    <fact relation="fee" value="free admission"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj admission NOUN #0 (amod free ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has free entrance.</text>
    <fact relation="fee" value="free entrance"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj entrance NOUN #0 (amod free ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>[Orso](name) has free entry.</text>
    <fact relation="fee" value="free entry"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj entry NOUN #0 (amod free ADJ #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry>
    <text>The entrance fee is unknown.</text>
    <fact relation="fee" value="unknown"/>
    <tree>(root be VERB (nsubj fee NOUN Definite=Def #0 (compound entrance NOUN #0) *) * (pred unknown ADJ #0))</tree>
  </entry>
  <entry>
    <text>The entrance fee is not listed.</text>
    <fact relation="fee" value="not listed"/>
    <tree>(root list VERB Polarity=Neg|Voice=Pass #0 (nsubj fee NOUN Definite=Def #0 (compound entrance NOUN #0) *) *)</tree>
  </entry>
  <entry>
    <text>The entrance fee is not known.</text>
    <fact relation="fee" value="not known"/>
    <tree>(root know VERB Polarity=Neg|Voice=Pass #0 (nsubj fee NOUN Definite=Def #0 (compound entrance NOUN #0) *) *)</tree>
  </entry>
  <entry>
    <text>The entrance fee is not available.</text>
    <fact relation="fee" value="not available"/>
    <tree>(root be VERB Polarity=Neg #0 (nsubj fee NOUN Definite=Def #0 (compound entrance NOUN #0) *) * (pred available ADJ #0))</tree>
  </entry>
  <entry>
    <text>The entrance fee is not listed.</text>
    <fact relation="fee" value="?"/>
    <tree>(root list VERB Polarity=Neg|Voice=Pass #0 (nsubj fee NOUN Definite=Def #0 (compound entrance NOUN #0) *) *)</tree>
  </entry>
  <entry>
    <text>The opening hours are [9 to 5](open).</text>
    <fact relation="open" slot="1"/>
    <tree>(root be VERB (nsubj hour NOUN Definite=Def|Number=Plur (compound opening NOUN) *) * (pred $1 NUM #0))</tree>
    <sample></sample>
    <sample>9 to 5</sample>
  </entry>
  <entry act="request">
    <text>When would you like to visit?</text>
    <fact relation="open" value="?"/>
    <tree>(root like VERB Mood=Cnd|Question=Yes (advmod when ADV PronType=Int #0) (nsubj you PRON Person=2|PronType=Prs) * (xcomp visit VERB VerbForm=Inf #0 (mark to PART) *))</tree>
  </entry>
  <entry>
    <text>[TR1234](name) leaves [Ely](depart).</text>
    <fact relation="depart" slot="1"/>
    <tree>(root leave VERB (nsubj $0 PROPN) * (obj $1 PROPN #0))</tree>
    <sample>TR1234</sample>
    <sample>Ely</sample>
  </entry>
  <entry>
    <text>[TR1234](name) departs from [Ely](depart).</text>
    <fact relation="depart" slot="1"/>
    <tree>(root depart VERB (nsubj $0 PROPN) * (obl $1 PROPN #0 (case from ADP) *))</tree>
    <sample>TR1234</sample>
    <sample>Ely</sample>
  </entry>
  <entry act="request">
    <text>Where will you be departing from?</text>
    <fact relation="depart" value="?"/>
    <tree>(root depart VERB Aspect=Prog|Question=Yes|Tense=Fut (advmod where ADV PronType=Int #0) (nsubj you PRON Person=2|PronType=Prs) * (obl from ADP))</tree>
  </entry>
  <entry act="request">
    <text>Where will you be leaving from?</text>
    <fact relation="depart" value="?"/>
    <tree>(root leave VERB Aspect=Prog|Question=Yes|Tense=Fut (obl where ADV PronType=Int #0) (nsubj you PRON Person=2|PronType=Prs) * (case from ADP))</tree>
  </entry>
  <entry>
    <text>The booking is for [Monday](day).</text>
    <fact relation="day" slot="1"/>
    <tree>(root be VERB (nsubj booking NOUN Definite=Def) * (pred $1 PROPN #0 (case for ADP) *))</tree>
    <sample></sample>
    <sample>Monday</sample>
  </entry>
  <entry act="request">
    <text>What day would you like?</text>
    <fact relation="day" value="?"/>
    <tree>(root like VERB Mood=Cnd|Question=Yes (obj day NOUN #0 (det what DET PronType=Int) *) (nsubj you PRON Person=2|PronType=Prs) *)</tree>
  </entry>
  <entry act="offer_booking">
    <text>Shall I book [Orso](name) on [Monday](day)?</text>
    <fact relation="day" slot="1"/>
    <tree>(root book VERB Modal=shall|Question=Yes (nsubj I PRON Number=Sing|Person=1|PronType=Prs) * (obj $0 PROPN) (obl $1 PROPN #0 (case on ADP) *))</tree>
    <sample>Orso</sample>
    <sample>Monday</sample>
  </entry>
  <entry act="booked">
    <text>I have booked [Orso](name) on [Monday](day).</text>
    <fact relation="day" slot="1"/>
    <tree>(root book VERB Perfect=Yes (nsubj I PRON Number=Sing|Person=1|PronType=Prs) * (obj $0 PROPN) (obl $1 PROPN #0 (case on ADP) *))</tree>
    <sample>Orso</sample>
    <sample>Monday</sample>
  </entry>
  <entry act="no_booking">
    <text>Unfortunately, I could not book [Orso](name) on [Monday](day).</text>
    <fact relation="day" slot="1"/>
    <tree>(root book VERB Modal=could|Polarity=Neg (advmod unfortunately ADV Commas=Yes) (nsubj I PRON Number=Sing|Person=1|PronType=Prs) * (obj $0 PROPN) (obl $1 PROPN #0 (case on ADP) *))</tree>
    <sample>Orso</sample>
    <sample>Monday</sample>
  </entry>
  <entry>
    <text>[TR1234](name) leaves at [9:15](leave).</text>
    <fact relation="leave" slot="1"/>
    <tree>(root leave VERB (nsubj $0 PROPN) * (obl $1 NUM #0 (case at ADP) *))</tree>
    <sample>TR1234</sample>
    <sample>9:15</sample>
  </entry>
  <entry>
    <text>[TR1234](name) departs at [9:15](leave).</text>
    <fact relation="leave" slot="1"/>
    <tree>(root depart VERB (nsubj $0 PROPN) * (obl $1 NUM #0 (case at ADP) *))</tree>
    <sample>TR1234</sample>
    <sample>9:15</sample>
  </entry>
  <entry act="request">
    <text>What time would you like to leave?</text>
    <fact relation="leave" value="?"/>
    <tree>(root like VERB Mood=Cnd|Question=Yes (obj time NOUN #0 (det what DET PronType=Int) *) (nsubj you PRON Person=2|PronType=Prs) * (xcomp leave VERB VerbForm=Inf #0 (mark to PART) *))</tree>
  </entry>
  <entry act="request">
    <text>When would you like to leave?</text>
    <fact relation="leave" value="?"/>
    <tree>(root like VERB Mood=Cnd|Question=Yes (advmod when ADV PronType=Int #0) (nsubj you PRON Person=2|PronType=Prs) * (xcomp leave VERB VerbForm=Inf #0 (mark to PART) *))</tree>
  </entry>
  <entry act="request">
    <text>When would you like to depart?</text>
    <fact relation="leave" value="?"/>
    <tree>(root like VERB Mood=Cnd|Question=Yes (advmod when ADV PronType=Int #0) (nsubj you PRON Person=2|PronType=Prs) * (xcomp depart VERB VerbForm=Inf #0 (mark to PART) *))</tree>
  </entry>
  <entry>
    <text>[TR1234](name) leaves every hour.</text>
    <fact relation="leave" value="every hour"/>
    <tree>(root leave VERB (nsubj $0 PROPN) * (obj hour NOUN #0 (det every DET) *))</tree>
    <sample>TR1234</sample>
  </entry>
  <entry>
    <text>[TR1234](name) leaves every two hours.</text>
    <fact relation="leave" value="every two hours"/>
    <tree>(root leave VERB (nsubj $0 PROPN) * (obj hour NOUN #0 (det every DET) (nummod two NUM #0) *))</tree>
    <sample>TR1234</sample>
  </entry>
  <entry>
    <text>[TR1234](name) leaves every 2 hours.</text>
    <fact relation="leave" value="every 2 hours"/>
    <tree>(root leave VERB (nsubj $0 PROPN) * (obj hour NOUN #0 (det every DET) (nummod 2 NUM #0) *))</tree>
    <sample>TR1234</sample>
  </entry>
  <entry>
    <text>[TR1234](name) leaves hourly.</text>
    <fact relation="leave" value="hourly"/>
    <tree>(root leave VERB (nsubj $0 PROPN) * (advmod hourly ADV #0))</tree>
    <sample>TR1234</sample>
  </entry>
  <entry>
    <text>[TR1234](name) leaves every other hour.</text>
    <fact relation="leave" value="every other hour"/>
    <tree>(root leave VERB (nsubj $0 PROPN) * (obj hour NOUN #0 (det every DET) (amod other ADJ #0) *))</tree>
    <sample>TR1234</sample>
  </entry>
  <entry>
    <text>[TR1234](name) leaves throughout the day.</text>
    <fact relation="leave" value="throughout the day"/>
    <tree>(root leave VERB (nsubj $0 PROPN) * (obl day NOUN Definite=Def #0 (case throughout ADP) *))</tree>
    <sample>TR1234</sample>
  </entry>
  <entry>
    <text>[TR1234](name) leaves all day.</text>
    <fact relation="leave" value="all day"/>
    <tree>(root leave VERB (nsubj $0 PROPN) * (obl:unmarked day NOUN #0 (det all DET) *))</tree>
    <sample>TR1234</sample>
  </entry>
  <entry>
    <text>[TR1234](name) leaves every hour on the hour.</text>
    <fact relation="leave" value="every hour on the hour"/>
    <tree>(root leave VERB (nsubj $0 PROPN) * (obj hour NOUN #0 (det every DET) *) (obl hour NOUN Definite=Def #0 (case on ADP) *))</tree>
    <sample>TR1234</sample>
  </entry>
  <entry>
    <text>[TR1234](name) leaves at any time.</text>
    <fact relation="leave" value="dont_care"/>
    <tree>(root leave VERB (nsubj $0 PROPN) * (obl time NOUN #0 (case at ADP) (det any DET) *))</tree>
    <sample>TR1234</sample>
  </entry>
  <entry>
    <text>[TR1234](name) arrives in [Ely](dest).</text>
    <fact relation="dest" slot="1"/>
    <tree>(root arrive VERB (nsubj $0 PROPN) * (obl $1 PROPN #0 (case in ADP) *))</tree>
    <sample>TR1234</sample>
    <sample>Ely</sample>
  </entry>
  <entry>
    <text>[TR1234](name) goes to [Ely](dest).</text>
    <fact relation="dest" slot="1"/>
    <tree>(root go VERB (nsubj $0 PROPN) * (obl $1 PROPN #0 (case to ADP) *))</tree>
    <sample>TR1234</sample>
    <sample>Ely</sample>
  </entry>
  <entry act="request">
    <text>What is your destination?</text>
    <fact relation="dest" value="?"/>
    <tree>(root be VERB Question=Yes (pred what PRON PronType=Int) (nsubj destination NOUN #0 (nmod:poss you PRON Person=2|Poss=Yes|PronType=Prs) *) *)</tree>
  </entry>
  <entry act="request">
    <text>Where would you like to go?</text>
    <fact relation="dest" value="?"/>
    <tree>(root like VERB Mood=Cnd|Question=Yes (advmod where ADV PronType=Int #0) (nsubj you PRON Person=2|PronType=Prs) * (xcomp go VERB VerbForm=Inf #0 (mark to PART) *))</tree>
  </entry>
  <entry act="request">
    <text>Where are you going?</text>
    <fact relation="dest" value="?"/>
    <tree>(root go VERB Aspect=Prog|Question=Yes (advmod where ADV PronType=Int #0) (nsubj you PRON Person=2|PronType=Prs) *)</tree>
  </entry>
  <entry>
    <text>[TR1234](name) arrives at [10:15](arrive).</text>
    <fact relation="arrive" slot="1"/>
    <tree>(root arrive VERB (nsubj $0 PROPN) * (obl $1 NUM #0 (case at ADP) *))</tree>
    <sample>TR1234</sample>
    <sample>10:15</sample>
  </entry>
  <entry>
    <text>[TR1234](name) arrives by [10:15](arrive).</text>
    <fact relation="arrive" slot="1"/>
    <tree>(root arrive VERB (nsubj $0 PROPN) * (obl $1 NUM #0 (case by ADP) *))</tree>
    <sample>TR1234</sample>
    <sample>10:15</sample>
  </entry>
  <entry act="request">
    <text>What time would you like to arrive?</text>
    <fact relation="arrive" value="?"/>
    <tree>(root like VERB Mood=Cnd|Question=Yes (obj time NOUN #0 (det what DET PronType=Int) *) (nsubj you PRON Person=2|PronType=Prs) * (xcomp arrive VERB VerbForm=Inf #0 (mark to PART) *))</tree>
  </entry>
  <entry act="request">
    <text>What time would you like to arrive by?</text>
    <fact relation="arrive" value="?"/>
    <tree>(root like VERB Mood=Cnd|Question=Yes (obj time NOUN #0 (det what DET PronType=Int) *) (nsubj you PRON Person=2|PronType=Prs) * (xcomp arrive VERB VerbForm=Inf #0 (mark to PART) * (obl by ADP)))</tree>
  </entry>
  <entry act="request">
    <text>When would you like to arrive?</text>
    <fact relation="arrive" value="?"/>
    <tree>(root like VERB Mood=Cnd|Question=Yes (advmod when ADV PronType=Int #0) (nsubj you PRON Person=2|PronType=Prs) * (xcomp arrive VERB VerbForm=Inf #0 (mark to PART) *))</tree>
  </entry>
  <entry>
    <text>[TR1234](name) arrives every hour.</text>
    <fact relation="arrive" value="every hour"/>
    <tree>(root arrive VERB (nsubj $0 PROPN) * (obl:unmarked hour NOUN #0 (det every DET) *))</tree>
    <sample>TR1234</sample>
  </entry>
  <entry>
    <text>[TR1234](name) arrives every two hours.</text>
    <fact relation="arrive" value="every two hours"/>
    <tree>(root arrive VERB (nsubj $0 PROPN) * (obj hour NOUN #0 (det every DET) (nummod two NUM #0) *))</tree>
    <sample>TR1234</sample>
  </entry>
  <entry>
    <text>[TR1234](name) arrives hourly.</text>
    <fact relation="arrive" value="hourly"/>
    <tree>(root arrive VERB (nsubj $0 PROPN) * (advmod hourly ADV #0))</tree>
    <sample>TR1234</sample>
  </entry>
  <entry>
    <text>[TR1234](name) arrives throughout the day.</text>
    <fact relation="arrive" value="throughout the day"/>
    <tree>(root arrive VERB (nsubj $0 PROPN) * (obl day NOUN Definite=Def #0 (case throughout ADP) *))</tree>
    <sample>TR1234</sample>
  </entry>
  <entry>
    <text>[TR1234](name) arrives at any time.</text>
    <fact relation="arrive" value="dont_care"/>
    <tree>(root arrive VERB (nsubj $0 PROPN) * (obl time NOUN #0 (case at ADP) (det any DET) *))</tree>
    <sample>TR1234</sample>
  </entry>
  <entry>
    <text>The booking is at [18:30](time).</text>
    <fact relation="time" slot="1"/>
    <tree>(root be VERB (nsubj booking NOUN Definite=Def) * (pred $1 NUM #0 (case at ADP) *))</tree>
    <sample></sample>
    <sample>18:30</sample>
  </entry>
  <entry act="request">
    <text>What time would you like?</text>
    <fact relation="time" value="?"/>
    <tree>(root like VERB Mood=Cnd|Question=Yes (obj time NOUN #0 (det what DET PronType=Int) *) (nsubj you PRON Person=2|PronType=Prs) *)</tree>
  </entry>
  <entry act="offer_booking">
    <text>Shall I book [Orso](name) at [18:30](time)?</text>
    <fact relation="time" slot="1"/>
    <tree>(root book VERB Modal=shall|Question=Yes (nsubj I PRON Number=Sing|Person=1|PronType=Prs) * (obj $0 PROPN) (obl $1 NUM #0 (case at ADP) *))</tree>
    <sample>Orso</sample>
    <sample>18:30</sample>
  </entry>
  <entry act="booked">
    <text>I have booked [Orso](name) at [18:30](time).</text>
    <fact relation="time" slot="1"/>
    <tree>(root book VERB Perfect=Yes (nsubj I PRON Number=Sing|Person=1|PronType=Prs) * (obj $0 PROPN) (obl $1 NUM #0 (case at ADP) *))</tree>
    <sample>Orso</sample>
    <sample>18:30</sample>
  </entry>
  <entry act="no_booking">
    <text>Unfortunately, I could not book [Orso](name) at [18:30](time).</text>
    <fact relation="time" slot="1"/>
    <tree>(root book VERB Modal=could|Polarity=Neg (advmod unfortunately ADV Commas=Yes) (nsubj I PRON Number=Sing|Person=1|PronType=Prs) * (obj $0 PROPN) (obl $1 NUM #0 (case at ADP) *))</tree>
    <sample>Orso</sample>
    <sample>18:30</sample>
  </entry>
  <entry>
    <text>The price is [10 pounds](ticket).</text>
    <fact relation="ticket" slot="1"/>
    <tree>(root be VERB (nsubj price NOUN Definite=Def) * (pred $1 NOUN #0))</tree>
    <sample></sample>
    <sample>10 pounds</sample>
  </entry>
  <entry>
    <text>A ticket costs [10 pounds](ticket).</text>
    <fact relation="ticket" slot="1"/>
    <tree>(root cost VERB (nsubj ticket NOUN Definite=Ind) * (obj $1 NOUN #0))</tree>
    <sample></sample>
    <sample>10 pounds</sample>
  </entry>
  <entry act="request">
    <text>How much would you like to pay?</text>
    <fact relation="ticket" value="?"/>
    <tree>(root like VERB Mood=Cnd|Question=Yes (obj much ADV #0 (advmod how ADV PronType=Int #0) *) (nsubj you PRON Person=2|PronType=Prs) * (xcomp pay VERB VerbForm=Inf #0 (mark to PART) *))</tree>
  </entry>
  <entry>
    <text>The booking is for [4](people) people.</text>
    <fact relation="people" slot="1"/>
    <tree>(root be VERB (nsubj booking NOUN Definite=Def) * (pred people NOUN (case for ADP) (nummod $1 NUM #0) *))</tree>
    <sample></sample>
    <sample>4</sample>
  </entry>
  <entry act="request">
    <text>How many people will be in your party?</text>
    <fact relation="people" value="?"/>
    <tree>(root be VERB Question=Yes|Tense=Fut (nsubj people NOUN #0 (amod many ADJ #0 (advmod how ADV PronType=Int #0) *) *) * (pred party NOUN #0 (case in ADP) (nmod:poss you PRON Person=2|Poss=Yes|PronType=Prs) *))</tree>
  </entry>
  <entry act="request">
    <text>How many people are coming?</text>
    <fact relation="people" value="?"/>
    <tree>(root come VERB Aspect=Prog|Question=Yes (nsubj people NOUN #0 (amod many ADJ #0 (advmod how ADV PronType=Int #0) *) *) *)</tree>
  </entry>
  <entry act="offer_booking">
    <text>Shall I book [Orso](name) for [4](people) people?</text>
    <fact relation="people" slot="1"/>
    <tree>(root book VERB Modal=shall|Question=Yes (nsubj I PRON Number=Sing|Person=1|PronType=Prs) * (obj $0 PROPN) (obl people NOUN (case for ADP) (nummod $1 NUM #0) *))</tree>
    <sample>Orso</sample>
    <sample>4</sample>
  </entry>
  <entry act="booked">
    <text>I have booked [Orso](name) for [4](people) people.</text>
    <fact relation="people" slot="1"/>
    <tree>(root book VERB Perfect=Yes (nsubj I PRON Number=Sing|Person=1|PronType=Prs) * (obj $0 PROPN) (obl people NOUN (case for ADP) (nummod $1 NUM #0) *))</tree>
    <sample>Orso</sample>
    <sample>4</sample>
  </entry>
  <entry act="no_booking">
    <text>Unfortunately, I could not book [Orso](name) for [4](people) people.</text>
    <fact relation="people" slot="1"/>
    <tree>(root book VERB Modal=could|Polarity=Neg (advmod unfortunately ADV Commas=Yes) (nsubj I PRON Number=Sing|Person=1|PronType=Prs) * (obj $0 PROPN) (obl people NOUN (case for ADP) (nummod $1 NUM #0) *))</tree>
    <sample>Orso</sample>
    <sample>4</sample>
  </entry>
  <entry>
    <text>The booking is for [3](stay) nights.</text>
    <fact relation="stay" slot="1"/>
    <tree>(root be VERB (nsubj booking NOUN Definite=Def) * (pred night NOUN (case for ADP) (nummod $1 NUM #0) *))</tree>
    <sample></sample>
    <sample>3</sample>
  </entry>
  <entry act="request">
    <text>How many nights will you be staying?</text>
    <fact relation="stay" value="?"/>
    <tree>(root stay VERB Aspect=Prog|Question=Yes|Tense=Fut (obl:unmarked night NOUN #0 (amod many ADJ #0 (advmod how ADV PronType=Int #0) *) *) (nsubj you PRON Person=2|PronType=Prs) *)</tree>
  </entry>
  <entry act="request">
    <text>How long would you like to stay?</text>
    <fact relation="stay" value="?"/>
    <tree>(root like VERB Mood=Cnd|Question=Yes (advmod long ADV #0 (advmod how ADV PronType=Int #0) *) (nsubj you PRON Person=2|PronType=Prs) * (xcomp stay VERB VerbForm=Inf #0 (mark to PART) *))</tree>
  </entry>
  <entry act="offer_booking">
    <text>Shall I book [Orso](name) for [3](stay) nights?</text>
    <fact relation="stay" slot="1"/>
    <tree>(root book VERB Modal=shall|Question=Yes (nsubj I PRON Number=Sing|Person=1|PronType=Prs) * (obj $0 PROPN) (obl night NOUN (case for ADP) (nummod $1 NUM #0) *))</tree>
    <sample>Orso</sample>
    <sample>3</sample>
  </entry>
  <entry act="booked">
    <text>I have booked [Orso](name) for [3](stay) nights.</text>
    <fact relation="stay" slot="1"/>
    <tree>(root book VERB Perfect=Yes (nsubj I PRON Number=Sing|Person=1|PronType=Prs) * (obj $0 PROPN) (obl night NOUN (case for ADP) (nummod $1 NUM #0) *))</tree>
    <sample>Orso</sample>
    <sample>3</sample>
  </entry>
  <entry act="no_booking">
    <text>Unfortunately, I could not book [Orso](name) for [3](stay) nights.</text>
    <fact relation="stay" slot="1"/>
    <tree>(root book VERB Modal=could|Polarity=Neg (advmod unfortunately ADV Commas=Yes) (nsubj I PRON Number=Sing|Person=1|PronType=Prs) * (obj $0 PROPN) (obl night NOUN (case for ADP) (nummod $1 NUM #0) *))</tree>
    <sample>Orso</sample>
    <sample>3</sample>
  </entry>
  <entry>
    <text>The car is a [red Skoda](car).</text>
    <fact relation="car" slot="1"/>
    <tree>(root be VERB (nsubj car NOUN Definite=Def) * (pred $1 PROPN Definite=Ind #0))</tree>
    <sample></sample>
    <sample>red Skoda</sample>
  </entry>
  <entry act="request">
    <text>What kind of car would you like?</text>
    <fact relation="car" value="?"/>
    <tree>(root like VERB Mood=Cnd|Question=Yes (obj kind NOUN #0 (det what DET PronType=Int) * (nmod car NOUN #0 (case of ADP) *)) (nsubj you PRON Person=2|PronType=Prs) *)</tree>
  </entry>
  <entry>
    <text>The department is [cardiology](department).</text>
    <fact relation="department" slot="1"/>
    <tree>(root be VERB (nsubj department NOUN Definite=Def) * (pred $1 NOUN #0))</tree>
    <sample></sample>
    <sample>cardiology</sample>
  </entry>
  <entry act="request">
    <text>Which department do you need?</text>
    <fact relation="department" value="?"/>
    <tree>(root need VERB Question=Yes (obj department NOUN #0 (det which DET PronType=Int) *) (nsubj you PRON Person=2|PronType=Prs) *)</tree>
  </entry>
  <entry>
    <text>[Orso](name)'s phone number is [01632 960123](phone).</text>
    <fact relation="phone" slot="1"/>
    <tree>(root be VERB (nsubj number NOUN (nmod:poss $0 PROPN) (compound phone NOUN) *) * (pred $1 NUM #0))</tree>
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
    <text>Your reference number is [AB12CD34](ref).</text>
    <fact relation="ref" slot="1"/>
    <tree>(root be VERB (nsubj number NOUN (nmod:poss you PRON Person=2|Poss=Yes|PronType=Prs) (compound reference NOUN) *) * (pred $1 PROPN #0))</tree>
    <sample></sample>
    <sample>AB12CD34</sample>
  </entry>
  <entry>
    <text>The reference number is [AB12CD34](ref).</text>
    <fact relation="ref" slot="1"/>
    <tree>(root be VERB (nsubj number NOUN Definite=Def (compound reference NOUN) *) * (pred $1 PROPN #0))</tree>
    <sample></sample>
    <sample>AB12CD34</sample>
  </entry>
  <entry act="request">
    <text>What is your reference number?</text>
    <fact relation="ref" value="?"/>
    <tree>(root be VERB Question=Yes (pred what PRON PronType=Int) (nsubj number NOUN #0 (nmod:poss you PRON Person=2|Poss=Yes|PronType=Prs) (compound reference NOUN #0) *) *)</tree>
  </entry>
  <entry>
    <text>There are [3](count) options.</text>
    <fact relation="count" slot="1"/>
    <tree>(root be VERB (expl there PRON) * (nsubj option NOUN (nummod $1 NUM #0) *))</tree>
    <sample></sample>
    <sample>3</sample>
  </entry>
  <entry act="request">
    <text>Do you have a particular place in mind?</text>
    <fact relation="name" value="?"/>
    <tree>(root have VERB Question=Yes (nsubj you PRON Person=2|PronType=Prs) * (obj place NOUN Definite=Ind (amod particular ADJ #0) * (nmod mind NOUN #0 (case in ADP) *)))</tree>
  </entry>
  <entry act="request">
    <text>What is the name of the place?</text>
    <fact relation="name" value="?"/>
    <tree>(root be VERB Question=Yes (pred what PRON PronType=Int) (nsubj name NOUN Definite=Def #0 (nmod place NOUN Definite=Def (case of ADP) *)) *)</tree>
  </entry>
  <entry act="greet">
    <text>I am happy to help.</text>
    <tree>(root be VERB (nsubj I PRON Number=Sing|Person=1|PronType=Prs) * (pred happy ADJ (xcomp help VERB VerbForm=Inf (mark to PART) *)))</tree>
  </entry>
  <entry act="greet">
    <text>Hello.</text>
    <tree>(root Hello INTJ Fixed=Yes)</tree>
  </entry>
  <entry act="welcome">
    <text>You are welcome.</text>
    <tree>(root be VERB (nsubj you PRON Person=2|PronType=Prs) * (pred welcome ADJ))</tree>
  </entry>
  <entry act="welcome">
    <text>My pleasure.</text>
    <tree>(root "My pleasure" INTJ Fixed=Yes)</tree>
  </entry>
  <entry act="goodbye">
    <text>Thank you for using our service. Have a great day.</text>
    <tree>(root "Thank you for using our service. Have a great day" INTJ Fixed=Yes)</tree>
  </entry>
  <entry act="goodbye">
    <text>Thank you, and goodbye.</text>
    <tree>(root "Thank you, and goodbye" INTJ Fixed=Yes)</tree>
  </entry>
  <entry act="anything_more">
    <text>Is there anything else I can help you with?</text>
    <tree>(root be VERB Question=Yes (expl there PRON) * (nsubj anything PRON (advmod else ADV) (acl:relcl help VERB Modal=can (nsubj I PRON Number=Sing|Person=1|PronType=Prs) * (obj you PRON Person=2|PronType=Prs) (obl with ADP))))</tree>
  </entry>
  <entry act="anything_more">
    <text>Is there anything else I can help you with today?</text>
    <tree>(root be VERB Question=Yes (expl there PRON) * (nsubj anything PRON (advmod else ADV) (acl:relcl help VERB Modal=can (nsubj I PRON Number=Sing|Person=1|PronType=Prs) * (obj you PRON Person=2|PronType=Prs) (obl today NOUN (case with ADP) *))))</tree>
  </entry>
  <entry act="anything_more">
    <text>Can I help you with anything else?</text>
    <tree>(root help VERB Modal=can|Question=Yes (nsubj I PRON Number=Sing|Person=1|PronType=Prs) * (obj you PRON Person=2|PronType=Prs) (obl anything PRON (case with ADP) * (advmod else ADV)))</tree>
  </entry>
  <entry act="no_booking">
    <text>Unfortunately, the booking was unsuccessful.</text>
    <tree>(root be VERB Tense=Past (advmod unfortunately ADV Commas=Yes) (nsubj booking NOUN Definite=Def) * (pred unsuccessful ADJ))</tree>
  </entry>
  <entry act="no_booking">
    <text>Unfortunately, I could not book [Orso](name).</text>
    <tree>(root book VERB Modal=could|Polarity=Neg (advmod unfortunately ADV Commas=Yes) (nsubj I PRON Number=Sing|Person=1|PronType=Prs) * (obj $0 PROPN))</tree>
    <sample>Orso</sample>
  </entry>
  <entry act="offer_booking">
    <text>Would you like me to make a reservation?</text>
    <tree>(root like VERB Mood=Cnd|Question=Yes (nsubj you PRON Person=2|PronType=Prs) * (obj I PRON Number=Sing|Person=1|PronType=Prs) (xcomp make VERB VerbForm=Inf (mark to PART) * (obj reservation NOUN Definite=Ind)))</tree>
  </entry>
  <entry act="offer_booking">
    <text>Would you like me to book it for you?</text>
    <tree>(root like VERB Mood=Cnd|Question=Yes (nsubj you PRON Person=2|PronType=Prs) * (obj I PRON Number=Sing|Person=1|PronType=Prs) (xcomp book VERB VerbForm=Inf (mark to PART) * (obj it PRON Gender=Neut|Number=Sing|Person=3|PronType=Prs) (obl you PRON Person=2|PronType=Prs (case for ADP) *)))</tree>
  </entry>
  <entry act="offer_booking">
    <text>Would you like me to book [Orso](name) for you?</text>
    <tree>(root like VERB Mood=Cnd|Question=Yes (nsubj you PRON Person=2|PronType=Prs) * (obj I PRON Number=Sing|Person=1|PronType=Prs) (xcomp book VERB VerbForm=Inf (mark to PART) * (obj $0 PROPN) (obl you PRON Person=2|PronType=Prs (case for ADP) *)))</tree>
    <sample>Orso</sample>
  </entry>
  <entry act="booked">
    <text>Your booking was successful.</text>
    <tree>(root be VERB Tense=Past (nsubj booking NOUN (nmod:poss you PRON Person=2|Poss=Yes|PronType=Prs) *) * (pred successful ADJ))</tree>
  </entry>
  <entry act="booked">
    <text>I have booked [Orso](name) for you.</text>
    <tree>(root book VERB Perfect=Yes (nsubj I PRON Number=Sing|Person=1|PronType=Prs) * (obj $0 PROPN) (obl you PRON Person=2|PronType=Prs (case for ADP) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry act="recommend">
    <text>I would recommend [Orso](name).</text>
    <tree>(root recommend VERB Mood=Cnd (nsubj I PRON Number=Sing|Person=1|PronType=Prs) * (obj $0 PROPN))</tree>
    <sample>Orso</sample>
  </entry>
  <entry act="recommend">
    <text>I recommend [Orso](name).</text>
    <tree>(root recommend VERB (nsubj I PRON Number=Sing|Person=1|PronType=Prs) * (obj $0 PROPN))</tree>
    <sample>Orso</sample>
  </entry>
  <entry act="recommend">
    <text>I would recommend a place.</text>
    <tree>(root recommend VERB Mood=Cnd (nsubj I PRON Number=Sing|Person=1|PronType=Prs) * (obj place NOUN Definite=Ind))</tree>
  </entry>
  <entry act="no_match">
    <text>Unfortunately, there are no places.</text>
    <tree>(root be VERB (advmod unfortunately ADV Commas=Yes) (expl there PRON) * (nsubj place NOUN Number=Plur (det no DET) *))</tree>
  </entry>
  <entry act="no_match">
    <text>Unfortunately, I could not find any places.</text>
    <tree>(root find VERB Modal=could|Polarity=Neg (advmod unfortunately ADV Commas=Yes) (nsubj I PRON Number=Sing|Person=1|PronType=Prs) * (obj place NOUN Number=Plur (det any DET) *))</tree>
  </entry>
  <entry act="no_match">
    <text>Unfortunately, nothing matches your request.</text>
    <tree>(root match VERB (advmod unfortunately ADV Commas=Yes) (nsubj nothing PRON) * (obj request NOUN (nmod:poss you PRON Person=2|Poss=Yes|PronType=Prs) *))</tree>
  </entry>
  <entry act="select">
    <text>Would you prefer a place?</text>
    <tree>(root prefer VERB Mood=Cnd|Question=Yes (nsubj you PRON Person=2|PronType=Prs) * (obj place NOUN Definite=Ind))</tree>
  </entry>
  <entry act="select">
    <text>Which one would you prefer?</text>
    <tree>(root prefer VERB Mood=Cnd|Question=Yes (obj one PRON PronType=Prs (det which DET PronType=Int) *) (nsubj you PRON Person=2|PronType=Prs) *)</tree>
  </entry>
  <entry act="request">
    <text>What day and time would you like?</text>
    <fact relation="day" value="?"/>
    <fact relation="time" value="?"/>
    <tree>(root like VERB Mood=Cnd|Question=Yes (obl:unmarked and CCONJ (conj day NOUN #0 (det what DET PronType=Int) *) (conj time NOUN #1)) (nsubj you PRON Person=2|PronType=Prs) *)</tree>
  </entry>
  <entry act="request">
    <text>What day would you like to arrive and for how many nights?</text>
    <fact relation="day" value="?"/>
    <fact relation="stay" value="?"/>
    <tree>(root and CCONJ (conj like VERB Mood=Cnd|Question=Yes (obj day NOUN #0 (det what DET PronType=Int) *) (nsubj you PRON Person=2|PronType=Prs) * (xcomp arrive VERB VerbForm=Inf (mark to PART) *)) (conj night NOUN #1 (case for ADP) (amod many ADJ #1 (advmod how ADV #1) *) *) (punct ? PUNCT))</tree>
  </entry>
  <entry act="request">
    <text>How many people will be staying and for how many nights?</text>
    <fact relation="people" value="?"/>
    <fact relation="stay" value="?"/>
    <tree>(root and CCONJ (conj stay VERB Aspect=Prog|Question=Yes|Tense=Fut (nsubj people NOUN #0 (amod many ADJ #0 (advmod how ADV PronType=Int #0) *) *) *) (conj night NOUN #1 (case for ADP) (amod many ADJ #1 (advmod how ADV #1) *) *) (punct ? PUNCT))</tree>
  </entry>
  <entry act="request">
    <text>Could you give me the day, the time and the number of people?</text>
    <fact relation="day" value="?"/>
    <fact relation="time" value="?"/>
    <fact relation="people" value="?"/>
    <tree>(root give VERB Modal=could|Question=Yes (nsubj you PRON Person=2|PronType=Prs) * (iobj I PRON Number=Sing|Person=1|PronType=Prs) (obj and CCONJ (conj day NOUN Definite=Def #0) (conj time NOUN Definite=Def #1) (conj number NOUN Definite=Def #2 (nmod people NOUN Number=Plur #2 (case of ADP #2) *))))</tree>
  </entry>
  <entry act="request">
    <text>Could you give me the day and the number of people?</text>
    <fact relation="day" value="?"/>
    <fact relation="people" value="?"/>
    <tree>(root give VERB Modal=could|Question=Yes (nsubj you PRON Person=2|PronType=Prs) * (iobj I PRON Number=Sing|Person=1|PronType=Prs) (obj and CCONJ (conj day NOUN Definite=Def #0) (conj number NOUN Definite=Def #1 (nmod people NOUN Number=Plur #1 (case of ADP #1) *))))</tree>
  </entry>
  <entry act="request">
    <text>Could you give me the time and the number of people?</text>
    <fact relation="time" value="?"/>
    <fact relation="people" value="?"/>
    <tree>(root give VERB Modal=could|Question=Yes (nsubj you PRON Person=2|PronType=Prs) * (iobj I PRON Number=Sing|Person=1|PronType=Prs) (obj and CCONJ (conj time NOUN Definite=Def #0) (conj number NOUN Definite=Def #1 (nmod people NOUN Number=Plur #1 (case of ADP #1) *))))</tree>
  </entry>
  <entry act="request">
    <text>Could you give me the day, the number of people and the number of nights?</text>
    <fact relation="day" value="?"/>
    <fact relation="people" value="?"/>
    <fact relation="stay" value="?"/>
    <tree>(root give VERB Modal=could|Question=Yes (nsubj you PRON Person=2|PronType=Prs) * (iobj I PRON Number=Sing|Person=1|PronType=Prs) (obj day NOUN Definite=Def #0) (obj and CCONJ Commas=Yes (conj number NOUN Definite=Def #1 (nmod people NOUN Number=Plur #1 (case of ADP #1) *)) (conj number NOUN Definite=Def #2 (nmod night NOUN Number=Plur #2 (case of ADP #2) *))))</tree>
  </entry>
  <entry act="request">
    <text>Do you have a particular area or price range in mind?</text>
    <fact relation="area" value="?"/>
    <fact relation="price" value="?"/>
    <tree>(root have VERB Question=Yes (nsubj you PRON Person=2|PronType=Prs) * (obj or CCONJ (conj area NOUN Definite=Ind #0 (amod particular ADJ) *) (conj range NOUN #1 (compound price NOUN #1) *)) (obl mind NOUN (case in ADP) *))</tree>
  </entry>
  <entry act="request">
    <text>Do you have a particular area or type of food in mind?</text>
    <fact relation="area" value="?"/>
    <fact relation="food" value="?"/>
    <tree>(root have VERB Question=Yes (nsubj you PRON Person=2|PronType=Prs) * (obj or CCONJ (conj area NOUN Definite=Ind #0 (amod particular ADJ) *) (conj type NOUN #1 (nmod food NOUN #1 (case of ADP #1) *))) (obl mind NOUN (case in ADP) *))</tree>
  </entry>
  <entry act="request">
    <text>Do you have a particular type of food or price range in mind?</text>
    <fact relation="food" value="?"/>
    <fact relation="price" value="?"/>
    <tree>(root have VERB Question=Yes (nsubj you PRON Person=2|PronType=Prs) * (obj type NOUN Definite=Ind #0 (amod particular ADJ) * (nmod range NOUN #1 (case of ADP #0) (compound or CCONJ (conj food NOUN #0) (conj price NOUN #1)) *) (nmod mind NOUN (case in ADP) *)))</tree>
  </entry>
  <entry act="request">
    <text>Do you have a particular type or area in mind?</text>
    <fact relation="type" value="?"/>
    <fact relation="area" value="?"/>
    <tree>(root have VERB Question=Yes (nsubj you PRON Person=2|PronType=Prs) * (obj or CCONJ (conj type NOUN Definite=Ind #0 (amod particular ADJ) *) (conj area NOUN #1)) (obl mind NOUN (case in ADP) *))</tree>
  </entry>
  <entry act="request">
    <text>Do you have a particular area, price range or type of food in mind?</text>
    <fact relation="area" value="?"/>
    <fact relation="price" value="?"/>
    <fact relation="food" value="?"/>
    <tree>(root have VERB Question=Yes (nsubj you PRON Person=2|PronType=Prs) * (obj or CCONJ (conj area NOUN Definite=Ind #0 (amod particular ADJ) *) (conj range NOUN #1 (compound price NOUN #1) *) (conj type NOUN #2 (nmod food NOUN #2 (case of ADP #2) *))) (obl mind NOUN (case in ADP) *))</tree>
  </entry>
  <entry act="request">
    <text>Do you need parking or internet access?</text>
    <fact relation="parking" value="?"/>
    <fact relation="internet" value="?"/>
    <tree>(root need VERB Question=Yes (nsubj you PRON Person=2|PronType=Prs) * (obj or CCONJ (conj parking NOUN #0) (conj access NOUN #1 (compound internet NOUN #1) *)))</tree>
  </entry>
  <entry act="request">
    <text>What are your departure point and destination?</text>
    <fact relation="depart" value="?"/>
    <fact relation="dest" value="?"/>
    <tree>(root be VERB Question=Yes (pred what PRON PronType=Int) (nsubj and CCONJ (conj point NOUN #0 (nmod:poss you PRON Person=2|Poss=Yes|PronType=Prs) (compound departure NOUN #0) *) (conj destination NOUN #1)) *)</tree>
  </entry>
  <entry act="request">
    <text>What time would you like to leave or arrive?</text>
    <fact relation="leave" value="?"/>
    <fact relation="arrive" value="?"/>
    <tree>(root like VERB Mood=Cnd|Question=Yes (obj time NOUN (det what DET PronType=Int) *) (nsubj you PRON Person=2|PronType=Prs) * (xcomp or CCONJ (conj leave VERB VerbForm=Inf #0 (mark to PART) *) (conj arrive VERB VerbForm=Inf #1)))</tree>
  </entry>
  <entry act="request">
    <text>What day and time would you like to leave?</text>
    <fact relation="day" value="?"/>
    <fact relation="leave" value="?"/>
    <tree>(root like VERB Mood=Cnd|Question=Yes (obl:unmarked and CCONJ (conj day NOUN #0 (det what DET PronType=Int) *) (conj time NOUN #1)) (nsubj you PRON Person=2|PronType=Prs) * (xcomp leave VERB VerbForm=Inf (mark to PART) *))</tree>
  </entry>
  <entry act="request">
    <text>What day and time would you like to arrive?</text>
    <fact relation="day" value="?"/>
    <fact relation="arrive" value="?"/>
    <tree>(root like VERB Mood=Cnd|Question=Yes (obl:unmarked and CCONJ (conj day NOUN #0 (det what DET PronType=Int) *) (conj time NOUN #1)) (nsubj you PRON Person=2|PronType=Prs) * (xcomp arrive VERB VerbForm=Inf (mark to PART) *))</tree>
  </entry>
  <entry act="request">
    <text>Where and when would you like to start your journey?</text>
    <fact relation="depart" value="?"/>
    <fact relation="leave" value="?"/>
    <tree>(root like VERB Mood=Cnd|Question=Yes (advmod where ADV PronType=Int #0 (cc and CCONJ)) (advmod when ADV PronType=Int #1) (nsubj you PRON Person=2|PronType=Prs) * (xcomp start VERB VerbForm=Inf (mark to PART) * (obj journey NOUN (nmod:poss you PRON Person=2|Poss=Yes|PronType=Prs) *)))</tree>
  </entry>
  <entry domain="train">
    <text>[TR1234](name) leaves on [Monday](day).</text>
    <fact relation="day" slot="1"/>
    <tree>(root leave VERB (nsubj $0 PROPN) * (obl $1 PROPN #0 (case on ADP) *))</tree>
    <sample>TR1234</sample>
    <sample>Monday</sample>
  </entry>
  <entry domain="train">
    <text>[TR1234](name) departs on [Monday](day).</text>
    <fact relation="day" slot="1"/>
    <tree>(root depart VERB (nsubj $0 PROPN) * (obl $1 PROPN #0 (case on ADP) *))</tree>
    <sample>TR1234</sample>
    <sample>Monday</sample>
  </entry>
  <entry act="request" domain="train">
    <text>What day would you like to travel?</text>
    <fact relation="day" value="?"/>
    <tree>(root like VERB Mood=Cnd|Question=Yes (obj day NOUN #0 (det what DET PronType=Int) *) (nsubj you PRON Person=2|PronType=Prs) * (xcomp travel VERB VerbForm=Inf #0 (mark to PART) *))</tree>
  </entry>
  <entry act="offer_booking" domain="train">
    <text>Shall I book [TR1234](name) for [Monday](day)?</text>
    <fact relation="day" slot="1"/>
    <tree>(root book VERB Modal=shall|Question=Yes (nsubj I PRON Number=Sing|Person=1|PronType=Prs) * (obj $0 PROPN) (obl $1 PROPN #0 (case for ADP) *))</tree>
    <sample>TR1234</sample>
    <sample>Monday</sample>
  </entry>
  <entry act="booked" domain="train">
    <text>I have booked [TR1234](name) for [Monday](day).</text>
    <fact relation="day" slot="1"/>
    <tree>(root book VERB Perfect=Yes (nsubj I PRON Number=Sing|Person=1|PronType=Prs) * (obj $0 PROPN) (obl $1 PROPN #0 (case for ADP) *))</tree>
    <sample>TR1234</sample>
    <sample>Monday</sample>
  </entry>
  <entry domain="train">
    <text>The price is [10 pounds](price).</text>
    <fact relation="price" slot="1"/>
    <tree>(root be VERB (nsubj price NOUN Definite=Def) * (pred $1 NOUN #0))</tree>
    <sample></sample>
    <sample>10 pounds</sample>
  </entry>
  <entry domain="train">
    <text>The travel time is [50 minutes](time).</text>
    <fact relation="time" slot="1"/>
    <tree>(root be VERB (nsubj time NOUN Definite=Def (compound travel NOUN) *) * (pred $1 NOUN #0))</tree>
    <sample></sample>
    <sample>50 minutes</sample>
  </entry>
  <entry domain="train">
    <text>[TR1234](name) takes [50 minutes](time).</text>
    <fact relation="time" slot="1"/>
    <tree>(root take VERB (nsubj $0 PROPN) * (obj $1 NOUN #0))</tree>
    <sample>TR1234</sample>
    <sample>50 minutes</sample>
  </entry>
  <entry act="request" domain="train">
    <text>How many tickets do you need?</text>
    <fact relation="people" value="?"/>
    <tree>(root need VERB Question=Yes (obj ticket NOUN #0 (amod many ADJ #0 (advmod how ADV PronType=Int #0) *) *) (nsubj you PRON Person=2|PronType=Prs) *)</tree>
  </entry>
  <entry act="request" domain="train">
    <text>How many tickets would you like?</text>
    <fact relation="people" value="?"/>
    <tree>(root like VERB Mood=Cnd|Question=Yes (obj ticket NOUN #0 (amod many ADJ #0 (advmod how ADV PronType=Int #0) *) *) (nsubj you PRON Person=2|PronType=Prs) *)</tree>
  </entry>
  <entry act="offer_booking" domain="train">
    <text>Shall I book [4](people) tickets?</text>
    <fact relation="people" slot="1"/>
    <tree>(root book VERB Modal=shall|Question=Yes (nsubj I PRON Number=Sing|Person=1|PronType=Prs) * (obj ticket NOUN (nummod $1 NUM #0) *))</tree>
    <sample></sample>
    <sample>4</sample>
  </entry>
  <entry act="booked" domain="train">
    <text>I have booked [4](people) tickets.</text>
    <fact relation="people" slot="1"/>
    <tree>(root book VERB Perfect=Yes (nsubj I PRON Number=Sing|Person=1|PronType=Prs) * (obj ticket NOUN (nummod $1 NUM #0) *))</tree>
    <sample></sample>
    <sample>4</sample>
  </entry>
  <entry act="booked" domain="train">
    <text>I have booked [4](people) tickets on [TR1234](name).</text>
    <fact relation="people" slot="1"/>
    <tree>(root book VERB Perfect=Yes (nsubj I PRON Number=Sing|Person=1|PronType=Prs) * (obj ticket NOUN (nummod $1 NUM #0) *) (obl $0 PROPN (case on ADP) *))</tree>
    <sample>TR1234</sample>
    <sample>4</sample>
  </entry>
  <entry act="booked" domain="train">
    <text>Your booking was successful and the total fee is [10 pounds](ticket).</text>
    <fact relation="ticket" slot="1"/>
    <tree>(root and CCONJ (conj be VERB Tense=Past (nsubj booking NOUN (nmod:poss you PRON Person=2|Poss=Yes|PronType=Prs) *) * (pred successful ADJ)) (conj be VERB (nsubj fee NOUN Definite=Def (amod total ADJ) *) * (pred $1 NOUN #0)))</tree>
    <sample></sample>
    <sample>10 pounds</sample>
  </entry>
  <entry act="offer_booking" domain="train">
    <text>Would you like me to book it for you?</text>
    <tree>(root like VERB Mood=Cnd|Question=Yes (nsubj you PRON Person=2|PronType=Prs) * (obj I PRON Number=Sing|Person=1|PronType=Prs) (xcomp book VERB VerbForm=Inf (mark to PART) * (obj it PRON Gender=Neut|Number=Sing|Person=3|PronType=Prs) (obl you PRON Person=2|PronType=Prs (case for ADP) *)))</tree>
  </entry>
  <entry act="offer_booking" domain="train">
    <text>Would you like me to book [TR1234](name) for you?</text>
    <tree>(root like VERB Mood=Cnd|Question=Yes (nsubj you PRON Person=2|PronType=Prs) * (obj I PRON Number=Sing|Person=1|PronType=Prs) (xcomp book VERB VerbForm=Inf (mark to PART) * (obj $0 PROPN) (obl you PRON Person=2|PronType=Prs (case for ADP) *)))</tree>
    <sample>TR1234</sample>
  </entry>
  <entry domain="taxi">
    <text>I have booked a [red Skoda](car) for you.</text>
    <fact relation="car" slot="1"/>
    <tree>(root book VERB Perfect=Yes (nsubj I PRON Number=Sing|Person=1|PronType=Prs) * (obj $1 PROPN Definite=Ind #0) (obl you PRON Person=2|PronType=Prs (case for ADP) *))</tree>
    <sample></sample>
    <sample>red Skoda</sample>
  </entry>
  <entry domain="taxi">
    <text>The car is a [red Skoda](type).</text>
    <fact relation="type" slot="1"/>
    <tree>(root be VERB (nsubj car NOUN Definite=Def) * (pred $1 PROPN Definite=Ind #0))</tree>
    <sample></sample>
    <sample>red Skoda</sample>
  </entry>
  <entry domain="taxi">
    <text>The contact number is [07700 900123](phone).</text>
    <fact relation="phone" slot="1"/>
    <tree>(root be VERB (nsubj number NOUN Definite=Def (compound contact NOUN) *) * (pred $1 NUM #0))</tree>
    <sample></sample>
    <sample>07700 900123</sample>
  </entry>
  <entry domain="taxi">
    <text>[Cabco](name) will pick you up from [Orso](depart).</text>
    <fact relation="depart" slot="1"/>
    <tree>(root pick VERB Tense=Fut (nsubj $0 PROPN) * (obj you PRON Person=2|PronType=Prs) (compound:prt up ADP) (obl $1 PROPN #0 (case from ADP) *))</tree>
    <sample>Cabco</sample>
    <sample>Orso</sample>
  </entry>
  <entry domain="taxi">
    <text>[Cabco](name) will pick you up at [9:15](leave).</text>
    <fact relation="leave" slot="1"/>
    <tree>(root pick VERB Tense=Fut (nsubj $0 PROPN) * (obj you PRON Person=2|PronType=Prs) (compound:prt up ADP) (obl $1 NUM #0 (case at ADP) *))</tree>
    <sample>Cabco</sample>
    <sample>9:15</sample>
  </entry>
  <entry domain="taxi">
    <text>[Cabco](name) will take you to [Luna](dest).</text>
    <fact relation="dest" slot="1"/>
    <tree>(root take VERB Tense=Fut (nsubj $0 PROPN) * (obj you PRON Person=2|PronType=Prs) (obl $1 PROPN #0 (case to ADP) *))</tree>
    <sample>Cabco</sample>
    <sample>Luna</sample>
  </entry>
  <entry domain="taxi">
    <text>[Cabco](name) will arrive by [10:15](arrive).</text>
    <fact relation="arrive" slot="1"/>
    <tree>(root arrive VERB Tense=Fut (nsubj $0 PROPN) * (obl $1 NUM #0 (case by ADP) *))</tree>
    <sample>Cabco</sample>
    <sample>10:15</sample>
  </entry>
  <entry act="offer_booking" domain="restaurant">
    <text>Would you like me to book a table?</text>
    <tree>(root like VERB Mood=Cnd|Question=Yes (nsubj you PRON Person=2|PronType=Prs) * (obj I PRON Number=Sing|Person=1|PronType=Prs) (xcomp book VERB VerbForm=Inf (mark to PART) * (obj table NOUN Definite=Ind)))</tree>
  </entry>
  <entry act="offer_booking" domain="restaurant">
    <text>Would you like me to book a table at [Orso](name)?</text>
    <tree>(root like VERB Mood=Cnd|Question=Yes (nsubj you PRON Person=2|PronType=Prs) * (obj I PRON Number=Sing|Person=1|PronType=Prs) (xcomp book VERB VerbForm=Inf (mark to PART) * (obj table NOUN Definite=Ind) (obl $0 PROPN (case at ADP) *)))</tree>
    <sample>Orso</sample>
  </entry>
  <entry act="request" domain="hotel">
    <text>What area of town would you like to stay in?</text>
    <fact relation="area" value="?"/>
    <tree>(root like VERB Mood=Cnd|Question=Yes (obj area NOUN #0 (det what DET PronType=Int) * (nmod town NOUN #0 (case of ADP) *)) (nsubj you PRON Person=2|PronType=Prs) * (xcomp stay VERB VerbForm=Inf #0 (mark to PART) * (advmod in ADV #0)))</tree>
  </entry>
  <entry act="request" domain="hotel">
    <text>Which area do you prefer?</text>
    <fact relation="area" value="?"/>
    <tree>(root prefer VERB Question=Yes (obj area NOUN #0 (det which DET PronType=Int) *) (nsubj you PRON Person=2|PronType=Prs) *)</tree>
  </entry>
  <entry act="request" domain="hotel">
    <text>Would you prefer a hotel or a guesthouse?</text>
    <fact relation="type" value="?"/>
    <tree>(root prefer VERB Mood=Cnd|Question=Yes (nsubj you PRON Person=2|PronType=Prs) * (obj or CCONJ (conj hotel NOUN Definite=Ind) (conj guesthouse NOUN Definite=Ind #0)))</tree>
  </entry>
  <entry act="offer_booking" domain="hotel">
    <text>Would you like me to book a room?</text>
    <tree>(root like VERB Mood=Cnd|Question=Yes (nsubj you PRON Person=2|PronType=Prs) * (obj I PRON Number=Sing|Person=1|PronType=Prs) (xcomp book VERB VerbForm=Inf (mark to PART) * (obj room NOUN Definite=Ind)))</tree>
  </entry>
  <entry act="offer_booking" domain="hotel">
    <text>Would you like me to book a room at [Belmont](name)?</text>
    <tree>(root like VERB Mood=Cnd|Question=Yes (nsubj you PRON Person=2|PronType=Prs) * (obj I PRON Number=Sing|Person=1|PronType=Prs) (xcomp book VERB VerbForm=Inf (mark to PART) * (obj room NOUN Definite=Ind (nmod $0 PROPN (case at ADP) *))))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry act="request" domain="attraction">
    <text>What type of attraction are you looking for?</text>
    <fact relation="type" value="?"/>
    <tree>(root look VERB Aspect=Prog|Question=Yes (obl type NOUN #0 (det what DET PronType=Int) * (nmod attraction NOUN (case of ADP) *)) (nsubj you PRON Person=2|PronType=Prs) * (case for ADP))</tree>
  </entry>
  <entry act="request" domain="attraction">
    <text>What type of attraction are you interested in?</text>
    <fact relation="type" value="?"/>
    <tree>(root be VERB Question=Yes (obj type NOUN #0 (det what DET PronType=Int) * (nmod attraction NOUN (case of ADP) *)) (nsubj you PRON Person=2|PronType=Prs) * (pred interested ADJ #0 (obl in ADP)))</tree>
  </entry>
  <entry domain="attraction">
    <text>[Orso](name) is an architecture attraction.</text>
    <fact relation="type" value="architecture"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred attraction NOUN Definite=Ind (compound architecture NOUN #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry domain="attraction">
    <text>[Orso](name) is an entertainment attraction.</text>
    <fact relation="type" value="entertainment"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred attraction NOUN Definite=Ind (compound entertainment NOUN #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry domain="attraction">
    <text>[Orso](name) is a boat attraction.</text>
    <fact relation="type" value="boat"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred attraction NOUN Definite=Ind (compound boat NOUN #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry domain="attraction">
    <text>[Orso](name) is a boating attraction.</text>
    <fact relation="type" value="boating"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred attraction NOUN Definite=Ind (amod boat VERB VerbForm=Ger #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry domain="attraction">
    <text>[Orso](name) is a sports attraction.</text>
    <fact relation="type" value="sports"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred attraction NOUN Definite=Ind (compound sport NOUN Number=Plur #0) *))</tree>
    <sample>Orso</sample>
  </entry>
  <entry domain="attraction">
    <text>[Orso](name) is a multiple sports attraction.</text>
    <fact relation="type" value="multiple sports"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred attraction NOUN Definite=Ind|Number=Sing (amod multiple ADJ #0) (compound sport NOUN Number=Plur #0) *))</tree>
    <sample>Orso</sample>
  </entry>
</lexicon>
