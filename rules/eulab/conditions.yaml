# What a Failure gives when its action has no `stake`. Of the rows that hold, those with the highest `fit` are used first.

# By the sort of deed.
- {fit: 4, kind: physical, when: [attempt climb], names: [Skinned palms, Twisted ankle, Wrenched shoulder, Jarred knees, Barked shins]}
- {fit: 4, kind: physical, when: [attempt swim], names: [Chilled to the bone, Cramp in one calf, Waterlogged, Coughing up water]}
- {fit: 4, kind: physical, when: [attempt track], names: [Footsore, Bramble-scratched, Blistered heel, Stiff from stooping]}
- {fit: 4, kind: mental, when: [attempt heal], names: [Afraid of making it worse, Shaken, Feeling useless, Queasy]}
- {fit: 4, kind: mental, when: [attempt lore], names: [Muddled, Doubting every word, Head full of fog, Feeling a dunce]}
- {fit: 4, kind: physical, when: [attempt craft], names: [Hammered thumb, Splintered hands, Pinched fingers, Rope-burned]}
- {fit: 4, kind: physical, when: [attempt animal], names: [Nipped, Trodden on, Butted in the ribs, Dragged off balance]}
- {fit: 4, kind: mental, when: [attempt perform], names: [Stage fright, Laughed at, Red to the ears, Lost for words]}
- {fit: 4, kind: mental, when: [attempt sneak], names: [Jumpy, Guilty conscience, Feeling watched, Nerves in shreds]}
- {fit: 4, kind: mental, when: [attempt bargain], names: [Outfoxed, Feeling cheated, Flustered, Smarting]}
- {fit: 4, kind: mental, when: [attempt comfort], names: [Heavy-hearted, Shut out, Full of borrowed worry, Sorry to have spoken]}
- {fit: 4, kind: physical, when: [attempt endure], names: [Worn out, Trembling legs, Aching all over, Numb fingers]}
- {fit: 4, kind: physical, when: [attempt protect], names: [Bruised ribs, Knocked flat, Dead arm, Black eye]}

# By the goal and the Approach together.
- {fit: 3, kind: mental, approaches: [ardour], when: [goal sway], names: [Fuming, Shouted down, Hot-faced, Ashamed of that temper]}
- {fit: 3, kind: mental, approaches: [cunning], when: [goal sway], names: [Caught out, Tangled in fibs, Sheepish, Seen through]}
- {fit: 3, kind: mental, approaches: [empathy], when: [goal sway], names: [Wrong-footed, Cold-shouldered, Tongue-tied, Misunderstood]}
- {fit: 3, kind: mental, approaches: [passion], when: [goal sway], names: [Rebuffed, Stung, Unheard, Raw]}
- {fit: 3, kind: mental, approaches: [will], when: [goal sway], names: [Stared down, Worn down, Feeling small, Browbeaten]}
- {fit: 3, kind: mental, approaches: [ardour], when: [goal learn], names: [Out of patience, Frustrated, Too cross to think]}
- {fit: 3, kind: mental, approaches: [cunning], when: [goal learn], names: [Baffled, Thinking in circles, Too clever by half, Suspicious of everyone]}
- {fit: 3, kind: mental, approaches: [empathy], when: [goal learn], names: [Second-guessing, Uneasy, At a loss, Mistrustful]}
- {fit: 3, kind: mental, approaches: [passion], when: [goal learn], names: [Said too much, Kept at arm's length, Embarrassed]}
- {fit: 3, kind: physical, approaches: [will], when: [goal learn], names: [Splitting headache, Bleary-eyed, Stiff-necked]}
- {fit: 3, kind: physical, approaches: [ardour], when: [goal reach or goal escape], names: [Winded, Grazed knees, Turned ankle, Stitch in the side]}
- {fit: 3, kind: physical, approaches: [cunning], when: [goal reach or goal escape], names: [Bumped head, Stubbed toe, Ricked back, Scraped elbow]}
- {fit: 3, kind: mental, approaches: [empathy], when: [goal reach or goal escape], names: [Turned around, Rattled, Hemmed in]}
- {fit: 3, kind: physical, approaches: [passion, will], when: [goal reach or goal escape], names: [Leaden legs, Out of breath, Bone-weary, Limping]}
- {fit: 3, kind: physical, approaches: [ardour], when: [goal get], names: [Jarred wrist, Bruised knuckles, Pulled muscle]}
- {fit: 3, kind: mental, approaches: [cunning], when: [goal get], names: [Outwitted, Feeling a fool, Rattled]}
- {fit: 3, kind: mental, approaches: [empathy, passion], when: [goal get], names: [Disappointed, Humbled, Turned away]}
- {fit: 3, kind: physical, approaches: [will], when: [goal get], names: [Strained back, Aching arms, Blistered hands]}
- {fit: 3, kind: physical, approaches: [ardour, cunning, will], when: [goal harm], names: [Split lip, Ringing ears, Sprained wrist, Seeing stars]}
- {fit: 3, kind: mental, approaches: [empathy, passion], when: [goal harm], names: [Remorseful, Bitter, Ashamed]}
- {fit: 3, kind: physical, approaches: [ardour, passion], when: [goal protect], names: [Battered, Bowled over, Bruised shoulder]}
- {fit: 3, kind: mental, approaches: [cunning, empathy, will], when: [goal protect], names: [Daunted, Badly shaken, Sick with worry, Overwhelmed]}
- {fit: 3, kind: physical, approaches: [ardour, cunning, will], when: [goal mend, not present target], names: [Sore hands, Cricked neck, Squashed finger]}
- {fit: 3, kind: mental, when: [goal mend, present target], names: [Downhearted, Feeling to blame, Helpless, Discouraged]}

# By the Approach alone.
- {fit: 1, kind: physical, approaches: [ardour], names: [Bruised, Breathless, Overstrained, Sore all down one side]}
- {fit: 1, kind: mental, approaches: [cunning], names: [Flummoxed, On edge, Crestfallen, Distracted]}
- {fit: 1, kind: mental, approaches: [empathy], names: [Troubled, Bewildered, Lonely, Unsure]}
- {fit: 1, kind: mental, approaches: [passion], names: [Heartsore, Drained, Let down, Close to tears]}
- {fit: 1, kind: physical, approaches: [will], names: [Exhausted, Stiff, Light-headed, Shaky]}

# Enough that even a Wanderer with both limits raised has one left to take.
- {fit: 0, kind: physical, names: [Weary, Aching, Dizzy, Hoarse, Shivery, Faint with hunger, Short of sleep, Run down]}
- {fit: 0, kind: mental, names: [Homesick, Gloomy, Fretful, Short-tempered, Disheartened, Restless, Timid, Out of sorts]}
