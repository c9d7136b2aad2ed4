<?xml version='1.0' encoding='UTF-8'?>
<lexicon format="1" name="hotel" lang="en">
  <ontology entity="hotel">
    <word>hotel</word>
    <word>place</word>
    <word>property</word>
    <word>inn</word>
    <word>motel</word>
    <word>resort</word>
    <relation name="type" kind="text" label="kind of accommodation">
      <alias>kind</alias>
    </relation>
    <relation name="stars" kind="number" label="star rating" better="high">
      <alias>star_rating</alias>
      <alias>star</alias>
    </relation>
    <relation name="price_range" kind="text" label="price range" better="low">
      <level>cheap = inexpensive = low = budget</level>
      <level>moderate</level>
      <level>expensive = high = pricey = luxury = ultra high end</level>
    </relation>
    <relation name="price" kind="money" label="price" better="low">
      <alias>price_per_night</alias>
      <alias>nightly_rate</alias>
      <alias>rate</alias>
      <alias>prices</alias>
    </relation>
    <relation name="address" kind="text" label="address">
      <alias>addr</alias>
    </relation>
    <relation name="area" kind="text" label="area">
      <alias>neighbourhood</alias>
      <alias>neighborhood</alias>
      <alias>district</alias>
    </relation>
    <relation name="near" kind="text" label="location"/>
    <relation name="rooms" kind="rating" label="rooms" worst="1" best="5">
      <word>room</word>
      <word>suite</word>
      <word>bedroom</word>
      <word>bed</word>
      <word>bathroom</word>
    </relation>
    <relation name="service" kind="rating" label="service" worst="1" best="5">
      <word>service</word>
      <word>staff</word>
      <word>reception</word>
      <word>receptionist</word>
      <word>concierge</word>
    </relation>
    <relation name="cleanliness" kind="rating" label="cleanliness" worst="1" best="5">
      <word>cleanliness</word>
      <word>housekeeping</word>
      <word>hygiene</word>
    </relation>
    <relation name="location" kind="rating" label="location" worst="1" best="5">
      <word>location</word>
      <word>neighborhood</word>
      <word>neighbourhood</word>
    </relation>
    <relation name="value" kind="rating" label="value" worst="1" best="5">
      <alias>value_for_money</alias>
      <word>value</word>
      <word>price</word>
      <word>rate</word>
      <word>cost</word>
    </relation>
    <relation name="overall" kind="rating" label="overall rating" worst="1" best="5">
      <alias>overall_quality</alias>
      <word>stay</word>
      <word>experience</word>
    </relation>
    <relation name="amenities" kind="text" label="amenities">
      <alias>amenity</alias>
      <alias>facilities</alias>
      <alias>facility</alias>
    </relation>
    <relation name="room_count" kind="number" label="number of rooms">
      <alias>number_of_rooms</alias>
    </relation>
    <relation name="internet" kind="boolean" label="availability of internet access" better="high">
      <alias>has_internet</alias>
    </relation>
    <relation name="wifi" kind="boolean" label="availability of Wi-Fi" better="high"/>
    <relation name="parking" kind="boolean" label="availability of parking" better="high"/>
    <relation name="pool" kind="boolean" label="pool" better="high">
      <alias>swimming_pool</alias>
    </relation>
    <relation name="breakfast" kind="boolean" label="breakfast" better="high"/>
    <relation name="pets_allowed" kind="boolean" label="policy on pets" better="high">
      <alias>pets</alias>
    </relation>
    <relation name="dogs_allowed" kind="boolean" label="policy on dogs" better="high">
      <alias>dogs</alias>
    </relation>
    <relation name="accepts_credit_cards" kind="boolean" label="means of payment" better="high">
      <alias>credit_cards</alias>
    </relation>
    <relation name="check_in" kind="time" label="check-in time"/>
    <relation name="check_out" kind="time" label="checkout time"/>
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
  <term relation="near" value="station" text="station" definite="true"/>
  <term relation="near" value="airport" text="airport" definite="true"/>
  <term relation="near" value="park" text="park" definite="true"/>
  <term relation="near" value="beach" text="beach" definite="true"/>
  <term relation="near" value="harbour" text="harbour" definite="true"/>
  <term relation="near" value="city centre" text="city centre" definite="true"/>
  <entry>
    <text>[Belmont](name) is a [guesthouse](type).</text>
    <fact relation="type" slot="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred $1 NOUN Definite=Ind #0))</tree>
    <sample>Belmont</sample>
    <sample>guesthouse</sample>
  </entry>
  <entry act="request">
    <text>What kind of accommodation are you looking for?</text>
    <fact relation="type" value="?"/>
    <tree>(root look VERB Aspect=Prog|Question=Yes (obl kind NOUN #0 (det what DET PronType=Int) * (nmod accommodation NOUN #0 (case of ADP) *)) (nsubj you PRON Person=2|PronType=Prs) * (case for ADP))</tree>
  </entry>
  <entry act="request">
    <text>What kind of accommodation would you like?</text>
    <fact relation="type" value="?"/>
    <tree>(root like VERB Mood=Cnd|Question=Yes (obj kind NOUN #0 (det what DET PronType=Int) * (nmod accommodation NOUN #0 (case of ADP) *)) (nsubj you PRON Person=2|PronType=Prs) *)</tree>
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
    <text>What star rating are you looking for?</text>
    <fact relation="stars" value="?"/>
    <tree>(root look VERB Aspect=Prog|Question=Yes (obl rating NOUN #0 (det what DET PronType=Int) (compound star NOUN #0) *) (nsubj you PRON Person=2|PronType=Prs) * (case for ADP))</tree>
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
    <text>[Belmont](name) is in the [medium](price_range) price range.</text>
    <fact relation="price_range" slot="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred range NOUN Definite=Def (case in ADP) (compound price NOUN (amod $1 ADJ #0) *) *))</tree>
    <sample>Belmont</sample>
    <sample>medium</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has rates in the [medium](price_range) range.</text>
    <fact relation="price_range" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj rate NOUN Number=Plur (nmod range NOUN Definite=Def (case in ADP) (amod $1 ADJ #0) *)))</tree>
    <sample>Belmont</sample>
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
    <text>[Belmont](name) is cheaper than [Carlton](price_range).</text>
    <fact relation="price_range" slot="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred cheap ADJ Degree=Cmp (obl $1 PROPN #0 (case than ADP) *)))</tree>
    <sample>Belmont</sample>
    <sample>Carlton</sample>
  </entry>
  <entry act="best">
    <text>[Belmont](name) is the cheapest.</text>
    <fact relation="price_range" boolean="true"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred cheap ADJ Definite=Def|Degree=Sup #0))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is cheap.</text>
    <fact relation="price_range" value="cheap"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred cheap ADJ #0))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is inexpensive.</text>
    <fact relation="price_range" value="cheap"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred inexpensive ADJ #0))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has low rates.</text>
    <fact relation="price_range" value="cheap"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj rate NOUN Number=Plur #0 (amod low ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is in the cheap price range.</text>
    <fact relation="price_range" value="cheap"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred range NOUN Definite=Def #0 (case in ADP) (amod cheap ADJ #0) (compound price NOUN #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is inexpensive.</text>
    <fact relation="price_range" value="inexpensive"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred inexpensive ADJ #0))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is affordable.</text>
    <fact relation="price_range" value="affordable"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred affordable ADJ #0))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is pricey.</text>
    <fact relation="price_range" value="pricey"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred pricey ADJ #0))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has low rates.</text>
    <fact relation="price_range" value="low"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj rate NOUN Number=Plur #0 (amod low ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has low prices.</text>
    <fact relation="price_range" value="low"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj price NOUN Number=Plur #0 (amod low ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has high rates.</text>
    <fact relation="price_range" value="high"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj rate NOUN Number=Plur #0 (amod high ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has high prices.</text>
    <fact relation="price_range" value="high"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj price NOUN Number=Plur #0 (amod high ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is moderately priced.</text>
    <fact relation="price_range" value="moderate"/>
    <tree>(root price VERB Voice=Pass (nsubj $0 PROPN) (advmod moderately ADV #0) *)</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has moderate rates.</text>
    <fact relation="price_range" value="moderate"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj rate NOUN Number=Plur #0 (amod moderate ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is in the moderate price range.</text>
    <fact relation="price_range" value="moderate"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred range NOUN Definite=Def #0 (case in ADP) (amod moderate ADJ #0) (compound price NOUN #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is expensive.</text>
    <fact relation="price_range" value="expensive"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred expensive ADJ #0))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is pricey.</text>
    <fact relation="price_range" value="expensive"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred pricey ADJ #0))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has high rates.</text>
    <fact relation="price_range" value="expensive"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj rate NOUN Number=Plur #0 (amod high ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is in the expensive price range.</text>
    <fact relation="price_range" value="expensive"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred range NOUN Definite=Def #0 (case in ADP) (amod expensive ADJ #0) (compound price NOUN #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is in any price range.</text>
    <fact relation="price_range" value="dont_care"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred range NOUN #0 (case in ADP) (det any DET) (compound price NOUN #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) costs [£90](price) a night.</text>
    <fact relation="price" slot="1"/>
    <tree>(root cost VERB (nsubj $0 PROPN) * (obj $1 NUM #0) (obl:unmarked night NOUN Definite=Ind))</tree>
    <sample>Belmont</sample>
    <sample>£90</sample>
  </entry>
  <entry>
    <text>[Belmont](name) costs [£90](price) per night.</text>
    <fact relation="price" slot="1"/>
    <tree>(root cost VERB (nsubj $0 PROPN) * (obj $1 NUM #0) (obl night NOUN (case per ADP) *))</tree>
    <sample>Belmont</sample>
    <sample>£90</sample>
  </entry>
  <entry>
    <text>[Belmont](name) charges [£90](price) a night.</text>
    <fact relation="price" slot="1"/>
    <tree>(root charge VERB (nsubj $0 PROPN) * (obj $1 NUM #0) (obl:unmarked night NOUN Definite=Ind))</tree>
    <sample>Belmont</sample>
    <sample>£90</sample>
  </entry>
  <entry>
    <text>[Belmont](name) charges [£90](price) per night.</text>
    <fact relation="price" slot="1"/>
    <tree>(root charge VERB (nsubj $0 PROPN) * (obj $1 NUM #0) (obl night NOUN (case per ADP) *))</tree>
    <sample>Belmont</sample>
    <sample>£90</sample>
  </entry>
  <entry>
    <text>A room costs [£90](price) a night.</text>
    <fact relation="price" slot="1"/>
    <tree>(root cost VERB (nsubj room NOUN Definite=Ind) * (obj $1 NUM #0) (obl:unmarked night NOUN Definite=Ind))</tree>
    <sample></sample>
    <sample>£90</sample>
  </entry>
  <entry act="request">
    <text>How much would you like to spend per night?</text>
    <fact relation="price" value="?"/>
    <tree>(root like VERB Mood=Cnd|Question=Yes (obj much ADV #0 (advmod how ADV PronType=Int #0) *) (nsubj you PRON Person=2|PronType=Prs) * (xcomp spend VERB VerbForm=Inf #0 (mark to PART) * (obl night NOUN #0 (case per ADP) *)))</tree>
  </entry>
  <entry act="request">
    <text>How much would you like to spend?</text>
    <fact relation="price" value="?"/>
    <tree>(root like VERB Mood=Cnd|Question=Yes (obj much ADV #0 (advmod how ADV PronType=Int #0) *) (nsubj you PRON Person=2|PronType=Prs) * (xcomp spend VERB VerbForm=Inf #0 (mark to PART) *))</tree>
  </entry>
  <entry act="better">
    <text>[Belmont](name) is cheaper than [Carlton](price).</text>
    <fact relation="price" slot="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred cheap ADJ Degree=Cmp (obl $1 PROPN #0 (case than ADP) *)))</tree>
    <sample>Belmont</sample>
    <sample>Carlton</sample>
  </entry>
  <entry act="better">
    <text>[Belmont](name) costs less than [Carlton](price).</text>
    <fact relation="price" slot="1"/>
    <tree>(root cost VERB (nsubj $0 PROPN) * (obj less ADJ Degree=Cmp (obl $1 PROPN #0 (case than ADP) *)))</tree>
    <sample>Belmont</sample>
    <sample>Carlton</sample>
  </entry>
  <entry act="best">
    <text>[Belmont](name) is the cheapest.</text>
    <fact relation="price" boolean="true"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred cheap ADJ Definite=Def|Degree=Sup #0))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry act="best">
    <text>[Belmont](name) has the lowest rates.</text>
    <fact relation="price" boolean="true"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj rate NOUN Definite=Def|Number=Plur #0 (amod low ADJ Degree=Sup #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is cheap.</text>
    <fact relation="price" value="cheap"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred cheap ADJ #0))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is inexpensive.</text>
    <fact relation="price" value="cheap"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred inexpensive ADJ #0))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has low rates.</text>
    <fact relation="price" value="cheap"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj rate NOUN Number=Plur #0 (amod low ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is in the cheap price range.</text>
    <fact relation="price" value="cheap"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred range NOUN Definite=Def #0 (case in ADP) (amod cheap ADJ #0) (compound price NOUN #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is inexpensive.</text>
    <fact relation="price" value="inexpensive"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred inexpensive ADJ #0))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is affordable.</text>
    <fact relation="price" value="affordable"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred affordable ADJ #0))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is pricey.</text>
    <fact relation="price" value="pricey"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred pricey ADJ #0))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has low rates.</text>
    <fact relation="price" value="low"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj rate NOUN Number=Plur #0 (amod low ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has low prices.</text>
    <fact relation="price" value="low"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj price NOUN Number=Plur #0 (amod low ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has high rates.</text>
    <fact relation="price" value="high"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj rate NOUN Number=Plur #0 (amod high ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has high prices.</text>
    <fact relation="price" value="high"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj price NOUN Number=Plur #0 (amod high ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is moderately priced.</text>
    <fact relation="price" value="moderate"/>
    <tree>(root price VERB Voice=Pass (nsubj $0 PROPN) (advmod moderately ADV #0) *)</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has moderate rates.</text>
    <fact relation="price" value="moderate"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj rate NOUN Number=Plur #0 (amod moderate ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is in the moderate price range.</text>
    <fact relation="price" value="moderate"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred range NOUN Definite=Def #0 (case in ADP) (amod moderate ADJ #0) (compound price NOUN #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is expensive.</text>
    <fact relation="price" value="expensive"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred expensive ADJ #0))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is pricey.</text>
    <fact relation="price" value="expensive"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred pricey ADJ #0))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has high rates.</text>
    <fact relation="price" value="expensive"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj rate NOUN Number=Plur #0 (amod high ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is in the expensive price range.</text>
    <fact relation="price" value="expensive"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred range NOUN Definite=Def #0 (case in ADP) (amod expensive ADJ #0) (compound price NOUN #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is in any price range.</text>
    <fact relation="price" value="dont_care"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred range NOUN #0 (case in ADP) (det any DET) (compound price NOUN #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is at [12 Mill Lane](address).</text>
    <fact relation="address" slot="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred $1 PROPN #0 (case at ADP) *))</tree>
    <sample>Belmont</sample>
    <sample>12 Mill Lane</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is located at [12 Mill Lane](address).</text>
    <fact relation="address" slot="1"/>
    <tree>(root locate VERB Voice=Pass (nsubj $0 PROPN) * (obl $1 PROPN #0 (case at ADP) *))</tree>
    <sample>Belmont</sample>
    <sample>12 Mill Lane</sample>
  </entry>
  <entry>
    <text>[Belmont](name)'s address is [12 Mill Lane](address).</text>
    <fact relation="address" slot="1"/>
    <tree>(root be VERB (nsubj address NOUN (nmod:poss $0 PROPN) *) * (pred $1 PROPN #0))</tree>
    <sample>Belmont</sample>
    <sample>12 Mill Lane</sample>
  </entry>
  <entry act="request">
    <text>What is the address?</text>
    <fact relation="address" value="?"/>
    <tree>(root be VERB Question=Yes (pred what PRON PronType=Int) (nsubj address NOUN Definite=Def #0) *)</tree>
  </entry>
  <entry>
    <text>[Belmont](name) is in [Soho](area).</text>
    <fact relation="area" slot="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred $1 PROPN #0 (case in ADP) *))</tree>
    <sample>Belmont</sample>
    <sample>Soho</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is located in [Soho](area).</text>
    <fact relation="area" slot="1"/>
    <tree>(root locate VERB Voice=Pass (nsubj $0 PROPN) * (obl $1 PROPN #0 (case in ADP) *))</tree>
    <sample>Belmont</sample>
    <sample>Soho</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is situated in [Soho](area).</text>
    <fact relation="area" slot="1"/>
    <tree>(root situate VERB Voice=Pass (nsubj $0 PROPN) * (obl $1 PROPN #0 (case in ADP) *))</tree>
    <sample>Belmont</sample>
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
    <text>Which area would you like to stay in?</text>
    <fact relation="area" value="?"/>
    <tree>(root like VERB Mood=Cnd|Question=Yes (obl:unmarked area NOUN #0 (det which DET PronType=Int) *) (nsubj you PRON Person=2|PronType=Prs) * (xcomp stay VERB VerbForm=Inf #0 (mark to PART) * (advmod in ADV #0)))</tree>
  </entry>
  <entry act="request">
    <text>Which area do you prefer?</text>
    <fact relation="area" value="?"/>
    <tree>(root prefer VERB Question=Yes (obj area NOUN #0 (det which DET PronType=Int) *) (nsubj you PRON Person=2|PronType=Prs) *)</tree>
  </entry>
  <entry>
    <text>[Belmont](name) is in any area.</text>
    <fact relation="area" value="dont_care"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred area NOUN #0 (case in ADP) (det any DET) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is in any part of town.</text>
    <fact relation="area" value="dont_care"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred part NOUN #0 (case in ADP) (det any DET) * (nmod town NOUN #0 (case of ADP) *)))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is near [Covent Garden](near).</text>
    <fact relation="near" slot="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred $1 PROPN #0 (case near ADP) *))</tree>
    <sample>Belmont</sample>
    <sample>Covent Garden</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is close to [Covent Garden](near).</text>
    <fact relation="near" slot="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred close ADJ (obl $1 PROPN #0 (case to ADP) *)))</tree>
    <sample>Belmont</sample>
    <sample>Covent Garden</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is located near [Covent Garden](near).</text>
    <fact relation="near" slot="1"/>
    <tree>(root locate VERB Voice=Pass (nsubj $0 PROPN) * (obl $1 PROPN #0 (case near ADP) *))</tree>
    <sample>Belmont</sample>
    <sample>Covent Garden</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is situated near [Covent Garden](near).</text>
    <fact relation="near" slot="1"/>
    <tree>(root situate VERB Voice=Pass (nsubj $0 PROPN) * (obl $1 PROPN #0 (case near ADP) *))</tree>
    <sample>Belmont</sample>
    <sample>Covent Garden</sample>
  </entry>
  <entry act="request">
    <text>What would you like to be near?</text>
    <fact relation="near" value="?"/>
    <tree>(root like VERB Mood=Cnd|Question=Yes (obj what PRON PronType=Int) (nsubj you PRON Person=2|PronType=Prs) * (xcomp be VERB VerbForm=Inf #0 (mark to PART) * (pred near ADP)))</tree>
  </entry>
  <entry>
    <text>I do not know what [Belmont](name) is near.</text>
    <fact relation="near" value="none"/>
    <tree>(root know VERB Polarity=Neg #0 (nsubj I PRON Number=Sing|Person=1|PronType=Prs) * (ccomp be VERB #0 (obl what PRON PronType=Int) (nsubj $0 PROPN) * (case near ADJ #0)))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry act="request">
    <text>How good should the rooms be?</text>
    <fact relation="rooms" value="?"/>
    <tree>(root be VERB Modal=should|Question=Yes (pred good ADJ #0 (advmod how ADV PronType=Int #0) *) (nsubj room NOUN Definite=Def|Number=Plur #0) *)</tree>
  </entry>
  <entry act="better">
    <text>[Belmont](name) has better rooms than [Carlton](rooms).</text>
    <fact relation="rooms" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj room NOUN Number=Plur (amod good ADJ Degree=Cmp) * (nmod $1 PROPN #0 (case than ADP) *)))</tree>
    <sample>Belmont</sample>
    <sample>Carlton</sample>
  </entry>
  <entry act="best">
    <text>[Belmont](name) has the best rooms.</text>
    <fact relation="rooms" boolean="true"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj room NOUN Definite=Def|Number=Plur #0 (amod good ADJ Degree=Sup #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has excellent rooms.</text>
    <fact relation="rooms" number="5"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj room NOUN Number=Plur #0 (amod excellent ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has superb rooms.</text>
    <fact relation="rooms" number="5"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj room NOUN Number=Plur #0 (amod superb ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has outstanding rooms.</text>
    <fact relation="rooms" number="5"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj room NOUN Number=Plur #0 (amod outstanding ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has exceptional rooms.</text>
    <fact relation="rooms" number="5"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj room NOUN Number=Plur #0 (amod exceptional ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) offers excellent rooms.</text>
    <fact relation="rooms" number="5"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj room NOUN Number=Plur #0 (amod excellent ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) offers superb rooms.</text>
    <fact relation="rooms" number="5"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj room NOUN Number=Plur #0 (amod superb ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>The rooms are excellent.</text>
    <fact relation="rooms" number="5"/>
    <tree>(root be VERB (nsubj room NOUN Definite=Def|Number=Plur #0) * (pred excellent ADJ #0))</tree>
  </entry>
  <entry>
    <text>The rooms are superb.</text>
    <fact relation="rooms" number="5"/>
    <tree>(root be VERB (nsubj room NOUN Definite=Def|Number=Plur #0) * (pred superb ADJ #0))</tree>
  </entry>
  <entry>
    <text>The rooms are outstanding.</text>
    <fact relation="rooms" number="5"/>
    <tree>(root be VERB (nsubj room NOUN Definite=Def|Number=Plur #0) * (pred outstanding ADJ #0))</tree>
  </entry>
  <entry>
    <text>[Belmont](name) has very good rooms.</text>
    <fact relation="rooms" number="4"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj room NOUN Number=Plur #0 (amod good ADJ #0 (advmod very ADV #0) *) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has good rooms.</text>
    <fact relation="rooms" number="4"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj room NOUN Number=Plur #0 (amod good ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has pleasant rooms.</text>
    <fact relation="rooms" number="4"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj room NOUN Number=Plur #0 (amod pleasant ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) offers very good rooms.</text>
    <fact relation="rooms" number="4"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj room NOUN Number=Plur #0 (amod good ADJ #0 (advmod very ADV #0) *) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) offers good rooms.</text>
    <fact relation="rooms" number="4"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj room NOUN Number=Plur #0 (amod good ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>The rooms are very good.</text>
    <fact relation="rooms" number="4"/>
    <tree>(root be VERB (nsubj room NOUN Definite=Def|Number=Plur #0) * (pred good ADJ #0 (advmod very ADV #0) *))</tree>
  </entry>
  <entry>
    <text>The rooms are good.</text>
    <fact relation="rooms" number="4"/>
    <tree>(root be VERB (nsubj room NOUN Definite=Def|Number=Plur #0) * (pred good ADJ #0))</tree>
  </entry>
  <entry>
    <text>The rooms are pleasant.</text>
    <fact relation="rooms" number="4"/>
    <tree>(root be VERB (nsubj room NOUN Definite=Def|Number=Plur #0) * (pred pleasant ADJ #0))</tree>
  </entry>
  <entry>
    <text>[Belmont](name) has decent rooms.</text>
    <fact relation="rooms" number="3"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj room NOUN Number=Plur #0 (amod decent ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has average rooms.</text>
    <fact relation="rooms" number="3"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj room NOUN Number=Plur #0 (amod average ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has adequate rooms.</text>
    <fact relation="rooms" number="3"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj room NOUN Number=Plur #0 (amod adequate ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>The rooms are decent.</text>
    <fact relation="rooms" number="3"/>
    <tree>(root be VERB (nsubj room NOUN Definite=Def|Number=Plur #0) * (pred decent ADJ #0))</tree>
  </entry>
  <entry>
    <text>The rooms are average.</text>
    <fact relation="rooms" number="3"/>
    <tree>(root be VERB (nsubj room NOUN Definite=Def|Number=Plur #0) * (pred average ADJ #0))</tree>
  </entry>
  <entry>
    <text>The rooms are adequate.</text>
    <fact relation="rooms" number="3"/>
    <tree>(root be VERB (nsubj room NOUN Definite=Def|Number=Plur #0) * (pred adequate ADJ #0))</tree>
  </entry>
  <entry>
    <text>[Belmont](name) has mediocre rooms.</text>
    <fact relation="rooms" number="2"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj room NOUN Number=Plur #0 (amod mediocre ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has disappointing rooms.</text>
    <fact relation="rooms" number="2"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj room NOUN Number=Plur #0 (amod disappointing ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has poor rooms.</text>
    <fact relation="rooms" number="2"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj room NOUN Number=Plur #0 (amod poor ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>The rooms are mediocre.</text>
    <fact relation="rooms" number="2"/>
    <tree>(root be VERB (nsubj room NOUN Definite=Def|Number=Plur #0) * (pred mediocre ADJ #0))</tree>
  </entry>
  <entry>
    <text>The rooms are disappointing.</text>
    <fact relation="rooms" number="2"/>
    <tree>(root be VERB (nsubj room NOUN Definite=Def|Number=Plur #0) * (pred disappointing ADJ #0))</tree>
  </entry>
  <entry>
    <text>The rooms are poor.</text>
    <fact relation="rooms" number="2"/>
    <tree>(root be VERB (nsubj room NOUN Definite=Def|Number=Plur #0) * (pred poor ADJ #0))</tree>
  </entry>
  <entry>
    <text>[Belmont](name) has terrible rooms.</text>
    <fact relation="rooms" number="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj room NOUN Number=Plur #0 (amod terrible ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has awful rooms.</text>
    <fact relation="rooms" number="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj room NOUN Number=Plur #0 (amod awful ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has dreadful rooms.</text>
    <fact relation="rooms" number="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj room NOUN Number=Plur #0 (amod dreadful ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>The rooms are terrible.</text>
    <fact relation="rooms" number="1"/>
    <tree>(root be VERB (nsubj room NOUN Definite=Def|Number=Plur #0) * (pred terrible ADJ #0))</tree>
  </entry>
  <entry>
    <text>The rooms are awful.</text>
    <fact relation="rooms" number="1"/>
    <tree>(root be VERB (nsubj room NOUN Definite=Def|Number=Plur #0) * (pred awful ADJ #0))</tree>
  </entry>
  <entry>
    <text>The rooms are dreadful.</text>
    <fact relation="rooms" number="1"/>
    <tree>(root be VERB (nsubj room NOUN Definite=Def|Number=Plur #0) * (pred dreadful ADJ #0))</tree>
  </entry>
  <entry act="request">
    <text>How good should the service be?</text>
    <fact relation="service" value="?"/>
    <tree>(root be VERB Modal=should|Question=Yes (pred good ADJ #0 (advmod how ADV PronType=Int #0) *) (nsubj service NOUN Definite=Def #0) *)</tree>
  </entry>
  <entry act="better">
    <text>[Belmont](name) has better service than [Carlton](service).</text>
    <fact relation="service" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj service NOUN (amod good ADJ Degree=Cmp) * (nmod $1 PROPN #0 (case than ADP) *)))</tree>
    <sample>Belmont</sample>
    <sample>Carlton</sample>
  </entry>
  <entry act="better">
    <text>[Belmont](name) offers better service than [Carlton](service).</text>
    <fact relation="service" slot="1"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj service NOUN (amod good ADJ Degree=Cmp) * (nmod $1 PROPN #0 (case than ADP) *)))</tree>
    <sample>Belmont</sample>
    <sample>Carlton</sample>
  </entry>
  <entry act="best">
    <text>[Belmont](name) has the best service.</text>
    <fact relation="service" boolean="true"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj service NOUN Definite=Def #0 (amod good ADJ Degree=Sup #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry act="best">
    <text>[Belmont](name) offers the best service.</text>
    <fact relation="service" boolean="true"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj service NOUN Definite=Def #0 (amod good ADJ Degree=Sup #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has excellent service.</text>
    <fact relation="service" number="5"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj service NOUN #0 (amod excellent ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has superb service.</text>
    <fact relation="service" number="5"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj service NOUN #0 (amod superb ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has outstanding service.</text>
    <fact relation="service" number="5"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj service NOUN #0 (amod outstanding ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has exceptional service.</text>
    <fact relation="service" number="5"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj service NOUN #0 (amod exceptional ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) offers excellent service.</text>
    <fact relation="service" number="5"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj service NOUN #0 (amod excellent ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) offers superb service.</text>
    <fact relation="service" number="5"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj service NOUN #0 (amod superb ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) offers impeccable service.</text>
    <fact relation="service" number="5"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj service NOUN #0 (amod impeccable ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>The service is excellent.</text>
    <fact relation="service" number="5"/>
    <tree>(root be VERB (nsubj service NOUN Definite=Def #0) * (pred excellent ADJ #0))</tree>
  </entry>
  <entry>
    <text>The service is superb.</text>
    <fact relation="service" number="5"/>
    <tree>(root be VERB (nsubj service NOUN Definite=Def #0) * (pred superb ADJ #0))</tree>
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
    <text>[Belmont](name) has very good service.</text>
    <fact relation="service" number="4"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj service NOUN #0 (amod good ADJ #0 (advmod very ADV #0) *) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has good service.</text>
    <fact relation="service" number="4"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj service NOUN #0 (amod good ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) offers very good service.</text>
    <fact relation="service" number="4"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj service NOUN #0 (amod good ADJ #0 (advmod very ADV #0) *) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) offers good service.</text>
    <fact relation="service" number="4"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj service NOUN #0 (amod good ADJ #0) *))</tree>
    <sample>Belmont</sample>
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
    <text>[Belmont](name) has decent service.</text>
    <fact relation="service" number="3"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj service NOUN #0 (amod decent ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has average service.</text>
    <fact relation="service" number="3"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj service NOUN #0 (amod average ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has adequate service.</text>
    <fact relation="service" number="3"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj service NOUN #0 (amod adequate ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) offers decent service.</text>
    <fact relation="service" number="3"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj service NOUN #0 (amod decent ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) offers adequate service.</text>
    <fact relation="service" number="3"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj service NOUN #0 (amod adequate ADJ #0) *))</tree>
    <sample>Belmont</sample>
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
    <text>[Belmont](name) has mediocre service.</text>
    <fact relation="service" number="2"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj service NOUN #0 (amod mediocre ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has disappointing service.</text>
    <fact relation="service" number="2"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj service NOUN #0 (amod disappointing ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has poor service.</text>
    <fact relation="service" number="2"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj service NOUN #0 (amod poor ADJ #0) *))</tree>
    <sample>Belmont</sample>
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
    <text>[Belmont](name) has terrible service.</text>
    <fact relation="service" number="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj service NOUN #0 (amod terrible ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has awful service.</text>
    <fact relation="service" number="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj service NOUN #0 (amod awful ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has dreadful service.</text>
    <fact relation="service" number="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj service NOUN #0 (amod dreadful ADJ #0) *))</tree>
    <sample>Belmont</sample>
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
    <text>How important is cleanliness?</text>
    <fact relation="cleanliness" value="?"/>
    <tree>(root be VERB Question=Yes (pred important ADJ #0 (advmod how ADV PronType=Int #0) *) (nsubj cleanliness NOUN #0) *)</tree>
  </entry>
  <entry act="better">
    <text>[Belmont](name) is cleaner than [Carlton](cleanliness).</text>
    <fact relation="cleanliness" slot="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred clean ADJ Degree=Cmp (obl $1 PROPN #0 (case than ADP) *)))</tree>
    <sample>Belmont</sample>
    <sample>Carlton</sample>
  </entry>
  <entry act="best">
    <text>[Belmont](name) is the cleanest.</text>
    <fact relation="cleanliness" boolean="true"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred clean ADJ Definite=Def|Degree=Sup #0))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is spotless.</text>
    <fact relation="cleanliness" number="5"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred spotless ADJ #0))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is spotlessly clean.</text>
    <fact relation="cleanliness" number="5"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred clean ADJ #0 (advmod spotlessly ADV #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is immaculate.</text>
    <fact relation="cleanliness" number="5"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred immaculate ADJ #0))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has excellent housekeeping.</text>
    <fact relation="cleanliness" number="5"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj housekeeping NOUN #0 (amod excellent ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has superb housekeeping.</text>
    <fact relation="cleanliness" number="5"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj housekeeping NOUN #0 (amod superb ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has outstanding housekeeping.</text>
    <fact relation="cleanliness" number="5"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj housekeeping NOUN #0 (amod outstanding ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is clean.</text>
    <fact relation="cleanliness" number="4"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred clean ADJ #0))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is very clean.</text>
    <fact relation="cleanliness" number="4"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred clean ADJ #0 (advmod very ADV #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has very good housekeeping.</text>
    <fact relation="cleanliness" number="4"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj housekeeping NOUN #0 (amod good ADJ #0 (advmod very ADV #0) *) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has good housekeeping.</text>
    <fact relation="cleanliness" number="4"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj housekeeping NOUN #0 (amod good ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is reasonably clean.</text>
    <fact relation="cleanliness" number="3"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred clean ADJ #0 (advmod reasonably ADV #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is fairly clean.</text>
    <fact relation="cleanliness" number="3"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred clean ADJ #0 (advmod fairly ADV #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has decent housekeeping.</text>
    <fact relation="cleanliness" number="3"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj housekeeping NOUN #0 (amod decent ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has average housekeeping.</text>
    <fact relation="cleanliness" number="3"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj housekeeping NOUN #0 (amod average ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has adequate housekeeping.</text>
    <fact relation="cleanliness" number="3"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj housekeeping NOUN #0 (amod adequate ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is rather dirty.</text>
    <fact relation="cleanliness" number="2"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred dirty ADJ #0 (advmod rather ADV #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is somewhat dirty.</text>
    <fact relation="cleanliness" number="2"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred dirty ADJ #0 (advmod somewhat ADV #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has mediocre housekeeping.</text>
    <fact relation="cleanliness" number="2"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj housekeeping NOUN #0 (amod mediocre ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has disappointing housekeeping.</text>
    <fact relation="cleanliness" number="2"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj housekeeping NOUN #0 (amod disappointing ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has poor housekeeping.</text>
    <fact relation="cleanliness" number="2"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj housekeeping NOUN #0 (amod poor ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is filthy.</text>
    <fact relation="cleanliness" number="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred filthy ADJ #0))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is very dirty.</text>
    <fact relation="cleanliness" number="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred dirty ADJ #0 (advmod very ADV #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has terrible housekeeping.</text>
    <fact relation="cleanliness" number="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj housekeeping NOUN #0 (amod terrible ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has awful housekeeping.</text>
    <fact relation="cleanliness" number="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj housekeeping NOUN #0 (amod awful ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has dreadful housekeeping.</text>
    <fact relation="cleanliness" number="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj housekeeping NOUN #0 (amod dreadful ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry act="request">
    <text>How important is the location?</text>
    <fact relation="location" value="?"/>
    <tree>(root be VERB Question=Yes (pred important ADJ #0 (advmod how ADV PronType=Int #0) *) (nsubj location NOUN Definite=Def #0) *)</tree>
  </entry>
  <entry act="better">
    <text>[Belmont](name) has a better location than [Carlton](location).</text>
    <fact relation="location" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj location NOUN Definite=Ind (amod good ADJ Degree=Cmp) * (nmod $1 PROPN #0 (case than ADP) *)))</tree>
    <sample>Belmont</sample>
    <sample>Carlton</sample>
  </entry>
  <entry act="best">
    <text>[Belmont](name) has the best location.</text>
    <fact relation="location" boolean="true"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj location NOUN Definite=Def #0 (amod good ADJ Degree=Sup #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has an excellent location.</text>
    <fact relation="location" number="5"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj location NOUN Definite=Ind #0 (amod excellent ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has an outstanding location.</text>
    <fact relation="location" number="5"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj location NOUN Definite=Ind #0 (amod outstanding ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has an ideal location.</text>
    <fact relation="location" number="5"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj location NOUN Definite=Ind #0 (amod ideal ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has a superb location.</text>
    <fact relation="location" number="5"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj location NOUN Definite=Ind #0 (amod superb ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is ideally located.</text>
    <fact relation="location" number="5"/>
    <tree>(root locate VERB Voice=Pass (nsubj $0 PROPN) (advmod ideally ADV #0) *)</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is superbly located.</text>
    <fact relation="location" number="5"/>
    <tree>(root locate VERB Voice=Pass (nsubj $0 PROPN) (advmod superbly ADV #0) *)</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>The location is excellent.</text>
    <fact relation="location" number="5"/>
    <tree>(root be VERB (nsubj location NOUN Definite=Def #0) * (pred excellent ADJ #0))</tree>
  </entry>
  <entry>
    <text>The location is superb.</text>
    <fact relation="location" number="5"/>
    <tree>(root be VERB (nsubj location NOUN Definite=Def #0) * (pred superb ADJ #0))</tree>
  </entry>
  <entry>
    <text>The location is ideal.</text>
    <fact relation="location" number="5"/>
    <tree>(root be VERB (nsubj location NOUN Definite=Def #0) * (pred ideal ADJ #0))</tree>
  </entry>
  <entry>
    <text>[Belmont](name) has a very good location.</text>
    <fact relation="location" number="4"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj location NOUN Definite=Ind #0 (amod good ADJ #0 (advmod very ADV #0) *) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has a good location.</text>
    <fact relation="location" number="4"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj location NOUN Definite=Ind #0 (amod good ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has a convenient location.</text>
    <fact relation="location" number="4"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj location NOUN Definite=Ind #0 (amod convenient ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is well located.</text>
    <fact relation="location" number="4"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred located ADJ #0 (advmod well ADV #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is conveniently located.</text>
    <fact relation="location" number="4"/>
    <tree>(root locate VERB Voice=Pass (nsubj $0 PROPN) (advmod conveniently ADV #0) *)</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>The location is very good.</text>
    <fact relation="location" number="4"/>
    <tree>(root be VERB (nsubj location NOUN Definite=Def #0) * (pred good ADJ #0 (advmod very ADV #0) *))</tree>
  </entry>
  <entry>
    <text>The location is good.</text>
    <fact relation="location" number="4"/>
    <tree>(root be VERB (nsubj location NOUN Definite=Def #0) * (pred good ADJ #0))</tree>
  </entry>
  <entry>
    <text>The location is convenient.</text>
    <fact relation="location" number="4"/>
    <tree>(root be VERB (nsubj location NOUN Definite=Def #0) * (pred convenient ADJ #0))</tree>
  </entry>
  <entry>
    <text>[Belmont](name) has a decent location.</text>
    <fact relation="location" number="3"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj location NOUN Definite=Ind #0 (amod decent ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has a reasonable location.</text>
    <fact relation="location" number="3"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj location NOUN Definite=Ind #0 (amod reasonable ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has an average location.</text>
    <fact relation="location" number="3"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj location NOUN Definite=Ind #0 (amod average ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>The location is decent.</text>
    <fact relation="location" number="3"/>
    <tree>(root be VERB (nsubj location NOUN Definite=Def #0) * (pred decent ADJ #0))</tree>
  </entry>
  <entry>
    <text>The location is average.</text>
    <fact relation="location" number="3"/>
    <tree>(root be VERB (nsubj location NOUN Definite=Def #0) * (pred average ADJ #0))</tree>
  </entry>
  <entry>
    <text>The location is acceptable.</text>
    <fact relation="location" number="3"/>
    <tree>(root be VERB (nsubj location NOUN Definite=Def #0) * (pred acceptable ADJ #0))</tree>
  </entry>
  <entry>
    <text>[Belmont](name) has a poor location.</text>
    <fact relation="location" number="2"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj location NOUN Definite=Ind #0 (amod poor ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has a mediocre location.</text>
    <fact relation="location" number="2"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj location NOUN Definite=Ind #0 (amod mediocre ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has a disappointing location.</text>
    <fact relation="location" number="2"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj location NOUN Definite=Ind #0 (amod disappointing ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is poorly located.</text>
    <fact relation="location" number="2"/>
    <tree>(root locate VERB Voice=Pass (nsubj $0 PROPN) (advmod poorly ADV #0) *)</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is inconveniently located.</text>
    <fact relation="location" number="2"/>
    <tree>(root locate VERB Voice=Pass (nsubj $0 PROPN) (advmod inconveniently ADV #0) *)</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>The location is poor.</text>
    <fact relation="location" number="2"/>
    <tree>(root be VERB (nsubj location NOUN Definite=Def #0) * (pred poor ADJ #0))</tree>
  </entry>
  <entry>
    <text>The location is inconvenient.</text>
    <fact relation="location" number="2"/>
    <tree>(root be VERB (nsubj location NOUN Definite=Def #0) * (pred inconvenient ADJ #0))</tree>
  </entry>
  <entry>
    <text>The location is disappointing.</text>
    <fact relation="location" number="2"/>
    <tree>(root be VERB (nsubj location NOUN Definite=Def #0) * (pred disappointing ADJ #0))</tree>
  </entry>
  <entry>
    <text>[Belmont](name) has a terrible location.</text>
    <fact relation="location" number="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj location NOUN Definite=Ind #0 (amod terrible ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has a dreadful location.</text>
    <fact relation="location" number="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj location NOUN Definite=Ind #0 (amod dreadful ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has an awful location.</text>
    <fact relation="location" number="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj location NOUN Definite=Ind #0 (amod awful ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>The location is terrible.</text>
    <fact relation="location" number="1"/>
    <tree>(root be VERB (nsubj location NOUN Definite=Def #0) * (pred terrible ADJ #0))</tree>
  </entry>
  <entry>
    <text>The location is awful.</text>
    <fact relation="location" number="1"/>
    <tree>(root be VERB (nsubj location NOUN Definite=Def #0) * (pred awful ADJ #0))</tree>
  </entry>
  <entry>
    <text>The location is dreadful.</text>
    <fact relation="location" number="1"/>
    <tree>(root be VERB (nsubj location NOUN Definite=Def #0) * (pred dreadful ADJ #0))</tree>
  </entry>
  <entry act="request">
    <text>How important is value for money?</text>
    <fact relation="value" value="?"/>
    <tree>(root be VERB Question=Yes (pred important ADJ #0 (advmod how ADV PronType=Int #0) *) (nsubj value NOUN #0 (nmod money NOUN #0 (case for ADP) *)) *)</tree>
  </entry>
  <entry act="better">
    <text>[Belmont](name) offers better value than [Carlton](value).</text>
    <fact relation="value" slot="1"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj value NOUN (amod good ADJ Degree=Cmp) * (nmod $1 PROPN #0 (case than ADP) *)))</tree>
    <sample>Belmont</sample>
    <sample>Carlton</sample>
  </entry>
  <entry act="best">
    <text>[Belmont](name) offers the best value for money.</text>
    <fact relation="value" boolean="true"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj value NOUN Definite=Def #0 (amod good ADJ Degree=Sup #0) * (nmod money NOUN #0 (case for ADP) *)))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry act="best">
    <text>[Belmont](name) offers the best value.</text>
    <fact relation="value" boolean="true"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj value NOUN Definite=Def #0 (amod good ADJ Degree=Sup #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) offers excellent value for money.</text>
    <fact relation="value" number="5"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj value NOUN #0 (amod excellent ADJ #0) * (nmod money NOUN #0 (case for ADP) *)))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) offers excellent value.</text>
    <fact relation="value" number="5"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj value NOUN #0 (amod excellent ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) offers superb value for money.</text>
    <fact relation="value" number="5"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj value NOUN #0 (amod superb ADJ #0) * (nmod money NOUN #0 (case for ADP) *)))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) offers superb value.</text>
    <fact relation="value" number="5"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj value NOUN #0 (amod superb ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) offers outstanding value for money.</text>
    <fact relation="value" number="5"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj value NOUN #0 (amod outstanding ADJ #0) * (nmod money NOUN #0 (case for ADP) *)))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) offers outstanding value.</text>
    <fact relation="value" number="5"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj value NOUN #0 (amod outstanding ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is excellent value for money.</text>
    <fact relation="value" number="5"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred value NOUN #0 (amod excellent ADJ #0) * (nmod money NOUN #0 (case for ADP) *)))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) offers good value for money.</text>
    <fact relation="value" number="4"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj value NOUN #0 (amod good ADJ #0) * (nmod money NOUN #0 (case for ADP) *)))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) offers good value.</text>
    <fact relation="value" number="4"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj value NOUN #0 (amod good ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) offers very good value for money.</text>
    <fact relation="value" number="4"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj value NOUN #0 (amod good ADJ #0 (advmod very ADV #0) *) * (nmod money NOUN #0 (case for ADP) *)))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) offers very good value.</text>
    <fact relation="value" number="4"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj value NOUN #0 (amod good ADJ #0 (advmod very ADV #0) *) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is good value for money.</text>
    <fact relation="value" number="4"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred value NOUN #0 (amod good ADJ #0) * (nmod money NOUN #0 (case for ADP) *)))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) offers fair value for money.</text>
    <fact relation="value" number="3"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj value NOUN #0 (amod fair ADJ #0) * (nmod money NOUN #0 (case for ADP) *)))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) offers fair value.</text>
    <fact relation="value" number="3"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj value NOUN #0 (amod fair ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) offers decent value for money.</text>
    <fact relation="value" number="3"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj value NOUN #0 (amod decent ADJ #0) * (nmod money NOUN #0 (case for ADP) *)))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) offers decent value.</text>
    <fact relation="value" number="3"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj value NOUN #0 (amod decent ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) offers average value for money.</text>
    <fact relation="value" number="3"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj value NOUN #0 (amod average ADJ #0) * (nmod money NOUN #0 (case for ADP) *)))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) offers average value.</text>
    <fact relation="value" number="3"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj value NOUN #0 (amod average ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is reasonable value for money.</text>
    <fact relation="value" number="3"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred value NOUN #0 (amod reasonable ADJ #0) * (nmod money NOUN #0 (case for ADP) *)))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) offers poor value for money.</text>
    <fact relation="value" number="2"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj value NOUN #0 (amod poor ADJ #0) * (nmod money NOUN #0 (case for ADP) *)))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) offers poor value.</text>
    <fact relation="value" number="2"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj value NOUN #0 (amod poor ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) offers mediocre value for money.</text>
    <fact relation="value" number="2"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj value NOUN #0 (amod mediocre ADJ #0) * (nmod money NOUN #0 (case for ADP) *)))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) offers mediocre value.</text>
    <fact relation="value" number="2"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj value NOUN #0 (amod mediocre ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) offers disappointing value for money.</text>
    <fact relation="value" number="2"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj value NOUN #0 (amod disappointing ADJ #0) * (nmod money NOUN #0 (case for ADP) *)))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) offers disappointing value.</text>
    <fact relation="value" number="2"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj value NOUN #0 (amod disappointing ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is overpriced.</text>
    <fact relation="value" number="2"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred overpriced ADJ #0))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is poor value for money.</text>
    <fact relation="value" number="2"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred value NOUN #0 (amod poor ADJ #0) * (nmod money NOUN #0 (case for ADP) *)))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) offers terrible value for money.</text>
    <fact relation="value" number="1"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj value NOUN #0 (amod terrible ADJ #0) * (nmod money NOUN #0 (case for ADP) *)))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) offers terrible value.</text>
    <fact relation="value" number="1"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj value NOUN #0 (amod terrible ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) offers very poor value for money.</text>
    <fact relation="value" number="1"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj value NOUN #0 (amod poor ADJ #0 (advmod very ADV #0) *) * (nmod money NOUN #0 (case for ADP) *)))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) offers very poor value.</text>
    <fact relation="value" number="1"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj value NOUN #0 (amod poor ADJ #0 (advmod very ADV #0) *) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) offers dreadful value for money.</text>
    <fact relation="value" number="1"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj value NOUN #0 (amod dreadful ADJ #0) * (nmod money NOUN #0 (case for ADP) *)))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) offers dreadful value.</text>
    <fact relation="value" number="1"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj value NOUN #0 (amod dreadful ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is grossly overpriced.</text>
    <fact relation="value" number="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred overpriced ADJ #0 (advmod grossly ADV #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is terrible value for money.</text>
    <fact relation="value" number="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred value NOUN #0 (amod terrible ADJ #0) * (nmod money NOUN #0 (case for ADP) *)))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry act="request">
    <text>What overall rating are you looking for?</text>
    <fact relation="overall" value="?"/>
    <tree>(root look VERB Aspect=Prog|Question=Yes (obl rating NOUN #0 (det what DET PronType=Int) (amod overall ADJ #0) *) (nsubj you PRON Person=2|PronType=Prs) * (case for ADP))</tree>
  </entry>
  <entry act="better">
    <text>[Belmont](name) has a better overall rating than [Carlton](overall).</text>
    <fact relation="overall" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj rating NOUN Definite=Ind (amod good ADJ Degree=Cmp) (amod overall ADJ) * (nmod $1 PROPN #0 (case than ADP) *)))</tree>
    <sample>Belmont</sample>
    <sample>Carlton</sample>
  </entry>
  <entry act="better">
    <text>[Belmont](name) has a higher overall rating than [Carlton](overall).</text>
    <fact relation="overall" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj rating NOUN Definite=Ind|Order=Fixed (amod high ADJ Degree=Cmp) (amod overall ADJ) * (nmod $1 PROPN #0 (case than ADP) *)))</tree>
    <sample>Belmont</sample>
    <sample>Carlton</sample>
  </entry>
  <entry act="best">
    <text>[Belmont](name) has the best overall rating.</text>
    <fact relation="overall" boolean="true"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj rating NOUN Definite=Def #0 (amod good ADJ Degree=Sup #0) (amod overall ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry act="best">
    <text>[Belmont](name) has the highest overall rating.</text>
    <fact relation="overall" boolean="true"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj rating NOUN Definite=Def #0 (amod high ADJ Degree=Sup #0) (amod overall ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is excellent overall.</text>
    <fact relation="overall" number="5"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred excellent ADJ #0) (advmod overall ADV #0))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is superb overall.</text>
    <fact relation="overall" number="5"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred superb ADJ #0) (advmod overall ADV #0))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is outstanding overall.</text>
    <fact relation="overall" number="5"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred outstanding ADJ #0) (advmod overall ADV #0))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has an excellent overall rating.</text>
    <fact relation="overall" number="5"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj rating NOUN Definite=Ind #0 (amod excellent ADJ #0) (amod overall ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has an outstanding overall rating.</text>
    <fact relation="overall" number="5"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj rating NOUN Definite=Ind #0 (amod outstanding ADJ #0) (amod overall ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is an excellent hotel.</text>
    <fact relation="overall" number="5"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred hotel NOUN Definite=Ind (amod excellent ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is an outstanding hotel.</text>
    <fact relation="overall" number="5"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred hotel NOUN Definite=Ind (amod outstanding ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is very good overall.</text>
    <fact relation="overall" number="4"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred good ADJ #0 (advmod very ADV #0) *) (advmod overall ADV #0))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is good overall.</text>
    <fact relation="overall" number="4"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred good ADJ #0) (advmod overall ADV #0))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has a very good overall rating.</text>
    <fact relation="overall" number="4"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj rating NOUN Definite=Ind #0 (amod good ADJ #0 (advmod very ADV #0) *) (amod overall ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has a good overall rating.</text>
    <fact relation="overall" number="4"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj rating NOUN Definite=Ind #0 (amod good ADJ #0) (amod overall ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is a very good hotel.</text>
    <fact relation="overall" number="4"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred hotel NOUN Definite=Ind (amod good ADJ #0 (advmod very ADV #0) *) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is a good hotel.</text>
    <fact relation="overall" number="4"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred hotel NOUN Definite=Ind (amod good ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is decent overall.</text>
    <fact relation="overall" number="3"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred decent ADJ #0) (advmod overall ADV #0))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is average overall.</text>
    <fact relation="overall" number="3"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred average ADJ #0) (advmod overall ADV #0))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has an average overall rating.</text>
    <fact relation="overall" number="3"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj rating NOUN Definite=Ind #0 (amod average ADJ #0) (amod overall ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is a decent hotel.</text>
    <fact relation="overall" number="3"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred hotel NOUN Definite=Ind (amod decent ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is mediocre overall.</text>
    <fact relation="overall" number="2"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred mediocre ADJ #0) (advmod overall ADV #0))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is disappointing overall.</text>
    <fact relation="overall" number="2"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred disappointing ADJ #0) (advmod overall ADV #0))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has a poor overall rating.</text>
    <fact relation="overall" number="2"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj rating NOUN Definite=Ind #0 (amod poor ADJ #0) (amod overall ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has a low overall rating.</text>
    <fact relation="overall" number="2"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj rating NOUN Definite=Ind|Order=Fixed #0 (amod low ADJ #0) (amod overall ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is a mediocre hotel.</text>
    <fact relation="overall" number="2"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred hotel NOUN Definite=Ind (amod mediocre ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is a disappointing hotel.</text>
    <fact relation="overall" number="2"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred hotel NOUN Definite=Ind (amod disappointing ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is terrible overall.</text>
    <fact relation="overall" number="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred terrible ADJ #0) (advmod overall ADV #0))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is awful overall.</text>
    <fact relation="overall" number="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred awful ADJ #0) (advmod overall ADV #0))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is dreadful overall.</text>
    <fact relation="overall" number="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred dreadful ADJ #0) (advmod overall ADV #0))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has a terrible overall rating.</text>
    <fact relation="overall" number="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj rating NOUN Definite=Ind #0 (amod terrible ADJ #0) (amod overall ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has a very low overall rating.</text>
    <fact relation="overall" number="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj rating NOUN Definite=Ind|Order=Fixed #0 (amod low ADJ #0 (advmod very ADV #0) *) (amod overall ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is a terrible hotel.</text>
    <fact relation="overall" number="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred hotel NOUN Definite=Ind (amod terrible ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) is a dreadful hotel.</text>
    <fact relation="overall" number="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred hotel NOUN Definite=Ind (amod dreadful ADJ #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has a [sauna](amenities).</text>
    <fact relation="amenities" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj $1 NOUN Definite=Ind #0))</tree>
    <sample>Belmont</sample>
    <sample>sauna</sample>
  </entry>
  <entry>
    <text>[Belmont](name) offers a [sauna](amenities).</text>
    <fact relation="amenities" slot="1"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj $1 NOUN Definite=Ind #0))</tree>
    <sample>Belmont</sample>
    <sample>sauna</sample>
  </entry>
  <entry>
    <text>[Belmont](name) features a [sauna](amenities).</text>
    <fact relation="amenities" slot="1"/>
    <tree>(root feature VERB (nsubj $0 PROPN) * (obj $1 NOUN Definite=Ind #0))</tree>
    <sample>Belmont</sample>
    <sample>sauna</sample>
  </entry>
  <entry act="request">
    <text>Which amenities do you need?</text>
    <fact relation="amenities" value="?"/>
    <tree>(root need VERB Question=Yes (obj amenity NOUN Number=Plur #0 (det which DET PronType=Int) *) (nsubj you PRON Person=2|PronType=Prs) *)</tree>
  </entry>
  <entry act="request">
    <text>Which amenities would you like?</text>
    <fact relation="amenities" value="?"/>
    <tree>(root like VERB Mood=Cnd|Question=Yes (obj amenity NOUN Number=Plur #0 (det which DET PronType=Int) *) (nsubj you PRON Person=2|PronType=Prs) *)</tree>
  </entry>
  <entry>
    <text>[Belmont](name) has [40](room_count) rooms.</text>
    <fact relation="room_count" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj room NOUN (nummod $1 NUM #0) *))</tree>
    <sample>Belmont</sample>
    <sample>40</sample>
  </entry>
  <entry act="request">
    <text>Do you need internet access?</text>
    <fact relation="internet" value="?"/>
    <tree>(root need VERB Question=Yes (nsubj you PRON Person=2|PronType=Prs) * (obj access NOUN #0 (compound internet NOUN #0) *))</tree>
  </entry>
  <entry act="confirm">
    <text>Does it make no difference whether there is internet access?</text>
    <fact relation="internet" value="dont_care"/>
    <tree>(root make VERB Question=Yes (nsubj it PRON Gender=Neut|Number=Sing|Person=3|PronType=Prs) * (obj difference NOUN #0 (det no DET #0) *) (ccomp be VERB (mark whether SCONJ) (expl there PRON) * (nsubj access NOUN (compound internet NOUN) *)))</tree>
  </entry>
  <entry>
    <text>[Belmont](name) has internet access.</text>
    <fact relation="internet" boolean="true"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj access NOUN #0 (compound internet NOUN #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) offers internet access.</text>
    <fact relation="internet" boolean="true"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj access NOUN #0 (compound internet NOUN #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) provides internet access.</text>
    <fact relation="internet" boolean="true"/>
    <tree>(root provide VERB (nsubj $0 PROPN) * (obj access NOUN #0 (compound internet NOUN #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) does not have internet access.</text>
    <fact relation="internet" boolean="false"/>
    <tree>(root have VERB Polarity=Neg #0 (nsubj $0 PROPN) * (obj access NOUN #0 (compound internet NOUN #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) does not offer internet access.</text>
    <fact relation="internet" boolean="false"/>
    <tree>(root offer VERB Polarity=Neg #0 (nsubj $0 PROPN) * (obj access NOUN #0 (compound internet NOUN #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) does not provide internet access.</text>
    <fact relation="internet" boolean="false"/>
    <tree>(root provide VERB Polarity=Neg #0 (nsubj $0 PROPN) * (obj access NOUN #0 (compound internet NOUN #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has no internet access.</text>
    <fact relation="internet" boolean="false"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj access NOUN #0 (det no DET) (compound internet NOUN #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>I do not know whether [Belmont](name) has internet access.</text>
    <fact relation="internet" value="none"/>
    <tree>(root know VERB Polarity=Neg #0 (nsubj I PRON Number=Sing|Person=1|PronType=Prs) * (ccomp have VERB #0 (mark whether SCONJ) (nsubj $0 PROPN) * (obj access NOUN #0 (compound internet NOUN #0) *)))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry act="request">
    <text>Do you need Wi-Fi?</text>
    <fact relation="wifi" value="?"/>
    <tree>(root need VERB Question=Yes (nsubj you PRON Person=2|PronType=Prs) * (obj Wi-Fi PROPN #0))</tree>
  </entry>
  <entry>
    <text>[Belmont](name) has Wi-Fi.</text>
    <fact relation="wifi" boolean="true"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj Wi-Fi PROPN #0))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) offers Wi-Fi.</text>
    <fact relation="wifi" boolean="true"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj Wi-Fi PROPN #0))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) provides Wi-Fi.</text>
    <fact relation="wifi" boolean="true"/>
    <tree>(root provide VERB (nsubj $0 PROPN) * (obj Wi-Fi PROPN #0))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) does not have Wi-Fi.</text>
    <fact relation="wifi" boolean="false"/>
    <tree>(root have VERB Polarity=Neg #0 (nsubj $0 PROPN) * (obj Wi-Fi PROPN #0))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) does not offer Wi-Fi.</text>
    <fact relation="wifi" boolean="false"/>
    <tree>(root offer VERB Polarity=Neg #0 (nsubj $0 PROPN) * (obj Wi-Fi PROPN #0))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) does not provide Wi-Fi.</text>
    <fact relation="wifi" boolean="false"/>
    <tree>(root provide VERB Polarity=Neg #0 (nsubj $0 PROPN) * (obj Wi-Fi PROPN #0))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry act="request">
    <text>Do you need parking?</text>
    <fact relation="parking" value="?"/>
    <tree>(root need VERB Question=Yes (nsubj you PRON Person=2|PronType=Prs) * (obj parking NOUN #0))</tree>
  </entry>
  <entry>
    <text>[Belmont](name) has parking.</text>
    <fact relation="parking" boolean="true"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj parking NOUN #0))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) offers parking.</text>
    <fact relation="parking" boolean="true"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj parking NOUN #0))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) provides parking.</text>
    <fact relation="parking" boolean="true"/>
    <tree>(root provide VERB (nsubj $0 PROPN) * (obj parking NOUN #0))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) does not have parking.</text>
    <fact relation="parking" boolean="false"/>
    <tree>(root have VERB Polarity=Neg #0 (nsubj $0 PROPN) * (obj parking NOUN #0))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) does not offer parking.</text>
    <fact relation="parking" boolean="false"/>
    <tree>(root offer VERB Polarity=Neg #0 (nsubj $0 PROPN) * (obj parking NOUN #0))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) does not provide parking.</text>
    <fact relation="parking" boolean="false"/>
    <tree>(root provide VERB Polarity=Neg #0 (nsubj $0 PROPN) * (obj parking NOUN #0))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has no parking.</text>
    <fact relation="parking" boolean="false"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj parking NOUN #0 (det no DET) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry act="request">
    <text>Would you like a hotel with a pool?</text>
    <fact relation="pool" value="?"/>
    <tree>(root like VERB Mood=Cnd|Question=Yes (nsubj you PRON Person=2|PronType=Prs) * (obj hotel NOUN Definite=Ind (nmod pool NOUN Definite=Ind #0 (case with ADP) *)))</tree>
  </entry>
  <entry>
    <text>[Belmont](name) has a pool.</text>
    <fact relation="pool" boolean="true"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj pool NOUN Definite=Ind #0))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has a swimming pool.</text>
    <fact relation="pool" boolean="true"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj pool NOUN Definite=Ind #0 (compound swimming NOUN #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) does not have a pool.</text>
    <fact relation="pool" boolean="false"/>
    <tree>(root have VERB Polarity=Neg #0 (nsubj $0 PROPN) * (obj pool NOUN Definite=Ind #0))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) does not have a swimming pool.</text>
    <fact relation="pool" boolean="false"/>
    <tree>(root have VERB Polarity=Neg #0 (nsubj $0 PROPN) * (obj pool NOUN Definite=Ind #0 (compound swimming NOUN #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has no pool.</text>
    <fact relation="pool" boolean="false"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj pool NOUN #0 (det no DET) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry act="request">
    <text>Would you like breakfast?</text>
    <fact relation="breakfast" value="?"/>
    <tree>(root like VERB Mood=Cnd|Question=Yes (nsubj you PRON Person=2|PronType=Prs) * (obj breakfast NOUN #0))</tree>
  </entry>
  <entry>
    <text>[Belmont](name) serves breakfast.</text>
    <fact relation="breakfast" boolean="true"/>
    <tree>(root serve VERB (nsubj $0 PROPN) * (obj breakfast NOUN #0))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) offers breakfast.</text>
    <fact relation="breakfast" boolean="true"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj breakfast NOUN #0))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) does not serve breakfast.</text>
    <fact relation="breakfast" boolean="false"/>
    <tree>(root serve VERB Polarity=Neg #0 (nsubj $0 PROPN) * (obj breakfast NOUN #0))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) does not offer breakfast.</text>
    <fact relation="breakfast" boolean="false"/>
    <tree>(root offer VERB Polarity=Neg #0 (nsubj $0 PROPN) * (obj breakfast NOUN #0))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry act="request">
    <text>Will you be bringing a pet?</text>
    <fact relation="pets_allowed" value="?"/>
    <tree>(root bring VERB Aspect=Prog|Question=Yes|Tense=Fut (nsubj you PRON Person=2|PronType=Prs) * (obj pet NOUN Definite=Ind #0))</tree>
  </entry>
  <entry act="confirm">
    <text>Does it make no difference whether pets are allowed?</text>
    <fact relation="pets_allowed" value="dont_care"/>
    <tree>(root make VERB Question=Yes (nsubj it PRON Gender=Neut|Number=Sing|Person=3|PronType=Prs) * (obj difference NOUN #0 (det no DET #0) * (acl allow VERB Voice=Pass (mark whether SCONJ) (nsubj pet NOUN Number=Plur) *)))</tree>
  </entry>
  <entry>
    <text>[Belmont](name) allows pets.</text>
    <fact relation="pets_allowed" boolean="true"/>
    <tree>(root allow VERB (nsubj $0 PROPN) * (obj pet NOUN Number=Plur #0))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) welcomes pets.</text>
    <fact relation="pets_allowed" boolean="true"/>
    <tree>(root welcome VERB (nsubj $0 PROPN) * (obj pet NOUN Number=Plur #0))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) does not allow pets.</text>
    <fact relation="pets_allowed" boolean="false"/>
    <tree>(root allow VERB Polarity=Neg #0 (nsubj $0 PROPN) * (obj pet NOUN Number=Plur #0))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) does not accept pets.</text>
    <fact relation="pets_allowed" boolean="false"/>
    <tree>(root accept VERB Polarity=Neg #0 (nsubj $0 PROPN) * (obj pet NOUN Number=Plur #0))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry act="request">
    <text>Will you be bringing a dog?</text>
    <fact relation="dogs_allowed" value="?"/>
    <tree>(root bring VERB Aspect=Prog|Question=Yes|Tense=Fut (nsubj you PRON Person=2|PronType=Prs) * (obj dog NOUN Definite=Ind #0))</tree>
  </entry>
  <entry act="confirm">
    <text>Does it make no difference whether dogs are allowed?</text>
    <fact relation="dogs_allowed" value="dont_care"/>
    <tree>(root make VERB Question=Yes (nsubj it PRON Gender=Neut|Number=Sing|Person=3|PronType=Prs) * (obj difference NOUN #0 (det no DET #0) *) (ccomp allow VERB Voice=Pass (mark whether SCONJ) (nsubj dog NOUN Number=Plur) *))</tree>
  </entry>
  <entry>
    <text>[Belmont](name) allows dogs.</text>
    <fact relation="dogs_allowed" boolean="true"/>
    <tree>(root allow VERB (nsubj $0 PROPN) * (obj dog NOUN Number=Plur #0))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) welcomes dogs.</text>
    <fact relation="dogs_allowed" boolean="true"/>
    <tree>(root welcome VERB (nsubj $0 PROPN) * (obj dog NOUN Number=Plur #0))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) does not allow dogs.</text>
    <fact relation="dogs_allowed" boolean="false"/>
    <tree>(root allow VERB Polarity=Neg #0 (nsubj $0 PROPN) * (obj dog NOUN Number=Plur #0))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) does not accept dogs.</text>
    <fact relation="dogs_allowed" boolean="false"/>
    <tree>(root accept VERB Polarity=Neg #0 (nsubj $0 PROPN) * (obj dog NOUN Number=Plur #0))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>I do not know whether [Belmont](name) allows dogs.</text>
    <fact relation="dogs_allowed" value="none"/>
    <tree>(root know VERB Polarity=Neg #0 (nsubj I PRON Number=Sing|Person=1|PronType=Prs) * (ccomp allow VERB #0 (mark whether SCONJ) (nsubj $0 PROPN) * (obj dog NOUN Number=Plur #0)))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry act="request">
    <text>Would you like to pay by credit card?</text>
    <fact relation="accepts_credit_cards" value="?"/>
    <tree>(root like VERB Mood=Cnd|Question=Yes (nsubj you PRON Person=2|PronType=Prs) * (xcomp pay VERB VerbForm=Inf #0 (mark to PART) * (obl card NOUN #0 (case by ADP) (compound credit NOUN #0) *)))</tree>
  </entry>
  <entry act="confirm">
    <text>Does it make no difference whether credit cards are accepted?</text>
    <fact relation="accepts_credit_cards" value="dont_care"/>
    <tree>(root make VERB Question=Yes (nsubj it PRON Gender=Neut|Number=Sing|Person=3|PronType=Prs) * (obj difference NOUN #0 (det no DET #0) *) (ccomp accept VERB Voice=Pass (mark whether SCONJ) (nsubj card NOUN Number=Plur (compound credit NOUN) *) *))</tree>
  </entry>
  <entry>
    <text>[Belmont](name) accepts credit cards.</text>
    <fact relation="accepts_credit_cards" boolean="true"/>
    <tree>(root accept VERB (nsubj $0 PROPN) * (obj card NOUN Number=Plur #0 (compound credit NOUN #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) takes credit cards.</text>
    <fact relation="accepts_credit_cards" boolean="true"/>
    <tree>(root take VERB (nsubj $0 PROPN) * (obj card NOUN Number=Plur #0 (compound credit NOUN #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) does not accept credit cards.</text>
    <fact relation="accepts_credit_cards" boolean="false"/>
    <tree>(root accept VERB Polarity=Neg #0 (nsubj $0 PROPN) * (obj card NOUN Number=Plur #0 (compound credit NOUN #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name) does not take credit cards.</text>
    <fact relation="accepts_credit_cards" boolean="false"/>
    <tree>(root take VERB Polarity=Neg #0 (nsubj $0 PROPN) * (obj card NOUN Number=Plur #0 (compound credit NOUN #0) *))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>I do not know whether [Belmont](name) accepts credit cards.</text>
    <fact relation="accepts_credit_cards" value="none"/>
    <tree>(root know VERB Polarity=Neg #0 (nsubj I PRON Number=Sing|Person=1|PronType=Prs) * (ccomp accept VERB #0 (mark whether SCONJ) (nsubj $0 PROPN) * (obj card NOUN Number=Plur #0 (compound credit NOUN #0) *)))</tree>
    <sample>Belmont</sample>
  </entry>
  <entry>
    <text>[Belmont](name)'s check-in time is [15:00](check_in).</text>
    <fact relation="check_in" slot="1"/>
    <tree>(root be VERB (nsubj time NOUN (nmod:poss $0 PROPN) (compound check NOUN (punct - PUNCT) (compound:prt in ADP)) *) * (pred $1 NUM #0))</tree>
    <sample>Belmont</sample>
    <sample>15:00</sample>
  </entry>
  <entry act="request">
    <text>When would you like to check in?</text>
    <fact relation="check_in" value="?"/>
    <tree>(root like VERB Mood=Cnd|Question=Yes (advmod when ADV PronType=Int #0) (nsubj you PRON Person=2|PronType=Prs) * (xcomp check VERB VerbForm=Inf #0 (mark to PART) * (obl in ADP)))</tree>
  </entry>
  <entry>
    <text>[Belmont](name)'s checkout time is [11:00](check_out).</text>
    <fact relation="check_out" slot="1"/>
    <tree>(root be VERB (nsubj time NOUN (nmod:poss $0 PROPN) (compound checkout NOUN) *) * (pred $1 NUM #0))</tree>
    <sample>Belmont</sample>
    <sample>11:00</sample>
  </entry>
  <entry act="request">
    <text>When would you like to check out?</text>
    <fact relation="check_out" value="?"/>
    <tree>(root like VERB Mood=Cnd|Question=Yes (advmod when ADV PronType=Int #0) (nsubj you PRON Person=2|PronType=Prs) * (xcomp check VERB VerbForm=Inf #0 (mark to PART) * (compound:prt out ADP)))</tree>
  </entry>
  <entry>
    <text>[Belmont](name)'s phone number is [01632 960123](phone).</text>
    <fact relation="phone" slot="1"/>
    <tree>(root be VERB (nsubj number NOUN (nmod:poss $0 PROPN) (compound phone NOUN) *) * (pred $1 NUM #0))</tree>
    <sample>Belmont</sample>
    <sample>01632 960123</sample>
  </entry>
  <entry>
    <text>[Belmont](name)'s telephone number is [01632 960123](phone).</text>
    <fact relation="phone" slot="1"/>
    <tree>(root be VERB (nsubj number NOUN (nmod:poss $0 PROPN) (compound telephone NOUN) *) * (pred $1 NUM #0))</tree>
    <sample>Belmont</sample>
    <sample>01632 960123</sample>
  </entry>
  <entry>
    <text>[Belmont](name) can be reached at [01632 960123](phone).</text>
    <fact relation="phone" slot="1"/>
    <tree>(root reach VERB Modal=can|Voice=Pass (nsubj $0 PROPN) * (obl $1 NUM #0 (case at ADP) *))</tree>
    <sample>Belmont</sample>
    <sample>01632 960123</sample>
  </entry>
  <entry act="request">
    <text>What is the phone number?</text>
    <fact relation="phone" value="?"/>
    <tree>(root be VERB Question=Yes (pred what PRON PronType=Int) (nsubj number NOUN Definite=Def #0 (compound phone NOUN #0) *) *)</tree>
  </entry>
  <entry>
    <text>[Belmont](name)'s postcode is [CB2 1AB](postcode).</text>
    <fact relation="postcode" slot="1"/>
    <tree>(root be VERB (nsubj postcode NOUN (nmod:poss $0 PROPN) *) * (pred $1 NUM #0))</tree>
    <sample>Belmont</sample>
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
  <entry>
    <text>[Belmont](name) has [40](room_count) excellent rooms.</text>
    <fact relation="room_count" slot="1"/>
    <fact relation="rooms" number="5"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj room NOUN (nummod $1 NUM #0) (amod excellent ADJ #1) *))</tree>
    <sample>Belmont</sample>
    <sample>40</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has [40](room_count) superb rooms.</text>
    <fact relation="room_count" slot="1"/>
    <fact relation="rooms" number="5"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj room NOUN (nummod $1 NUM #0) (amod superb ADJ #1) *))</tree>
    <sample>Belmont</sample>
    <sample>40</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has [40](room_count) very good rooms.</text>
    <fact relation="room_count" slot="1"/>
    <fact relation="rooms" number="4"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj room NOUN (nummod $1 NUM #0) (amod good ADJ #1 (advmod very ADV #1) *) *))</tree>
    <sample>Belmont</sample>
    <sample>40</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has [40](room_count) pleasant rooms.</text>
    <fact relation="room_count" slot="1"/>
    <fact relation="rooms" number="4"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj room NOUN (nummod $1 NUM #0) (amod pleasant ADJ #1) *))</tree>
    <sample>Belmont</sample>
    <sample>40</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has [40](room_count) decent rooms.</text>
    <fact relation="room_count" slot="1"/>
    <fact relation="rooms" number="3"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj room NOUN (nummod $1 NUM #0) (amod decent ADJ #1) *))</tree>
    <sample>Belmont</sample>
    <sample>40</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has [40](room_count) adequate rooms.</text>
    <fact relation="room_count" slot="1"/>
    <fact relation="rooms" number="3"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj room NOUN (nummod $1 NUM #0) (amod adequate ADJ #1) *))</tree>
    <sample>Belmont</sample>
    <sample>40</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has [40](room_count) mediocre rooms.</text>
    <fact relation="room_count" slot="1"/>
    <fact relation="rooms" number="2"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj room NOUN (nummod $1 NUM #0) (amod mediocre ADJ #1) *))</tree>
    <sample>Belmont</sample>
    <sample>40</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has [40](room_count) disappointing rooms.</text>
    <fact relation="room_count" slot="1"/>
    <fact relation="rooms" number="2"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj room NOUN (nummod $1 NUM #0) (amod disappointing ADJ #1) *))</tree>
    <sample>Belmont</sample>
    <sample>40</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has [40](room_count) terrible rooms.</text>
    <fact relation="room_count" slot="1"/>
    <fact relation="rooms" number="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj room NOUN (nummod $1 NUM #0) (amod terrible ADJ #1) *))</tree>
    <sample>Belmont</sample>
    <sample>40</sample>
  </entry>
  <entry>
    <text>[Belmont](name) has [40](room_count) dreadful rooms.</text>
    <fact relation="room_count" slot="1"/>
    <fact relation="rooms" number="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj room NOUN (nummod $1 NUM #0) (amod dreadful ADJ #1) *))</tree>
    <sample>Belmont</sample>
    <sample>40</sample>
  </entry>
</lexicon>
