#pragma once

#include <array>
#include <string_view>

namespace recscope::sample {

/// The words that the invented books of one genre are made from, each list separated by commas.
struct GenreWords {
    std::string_view name;
    std::string_view adjectives;
    std::string_view nouns;
    std::string_view heroes;
    std::string_view plots;
};

/// Neighbours in this list share readers, and so do the last and the first.
inline constexpr std::array<GenreWords, 12> genres{{
    {"Fantasy", "Ashen,Gilded,Hollow,Thorned,Moonlit,Unbound,Ember,Winter",
     "Crown,Wyvern,Spellbook,Throne,Rune,Citadel,Oath,Griffin",
     "An exiled mage,A dragon keeper,The last heir of a ruined kingdom",
     "must break an ancient curse,seeks an enchanted sword,leads a quest against the sorcerer king"},
    {"Science fiction", "Orbital,Quantum,Distant,Frozen,Parallel,Stellar,Drifting,Binary",
     "Signal,Colony,Android,Horizon,Starship,Nebula,Protocol,Airlock",
     "A starship engineer,A retired robot,The crew of a mining station",
     "decodes an alien signal,wakes centuries late on a strange planet,races to repair a failing colony"},
    {"Science", "Curious,Invisible,Elegant,Restless,Living,Measured,Tiny,Infinite",
     "Atom,Genome,Equation,Cosmos,Microbe,Experiment,Glacier,Neuron",
     "A physicist,A field biologist,A chemist",
     "explains the experiment behind a discovery,follows the evidence for a bold theory,tours the laboratory "
     "of nature"},
    {"History", "Forgotten,Divided,Imperial,Bronze,Fallen,Rebel,Ancient,Besieged",
     "Empire,Treaty,Dynasty,Frontier,Republic,Armada,Century,Fortress",
     "A historian,An archivist,A war correspondent",
     "retells the fall of an empire,traces a revolution through its letters,uncovers the treaty that ended a "
     "war"},
    {"Biography", "Unlikely,Private,Stubborn,Brilliant,Reluctant,Tireless,Candid,Wayward",
     "Life,Pioneer,Diarist,Inventor,Envoy,Portrait,Composer,Apprentice",
     "A self-taught inventor,A celebrated painter,A pioneering doctor",
     "recalls a childhood in poverty,rises to fame and loses it,looks back on a long career"},
    {"Travel", "Slow,Northern,Unmapped,Dusty,Coastal,Open,Southbound,Barefoot",
     "Road,Passage,Railway,Compass,Crossing,Island,Caravan,Trail",
     "A lone cyclist,A ferry pilot,A mountain guide",
     "crosses a desert on foot,follows a river to the sea,takes the night train across a continent"},
    {"Cooking", "Simple,Seasonal,Rustic,Spiced,Weeknight,Generous,Smoked,Sunday",
     "Kitchen,Table,Pantry,Loaf,Supper,Harvest,Skillet,Feast", "A village baker,A market cook,A young chef",
     "shares recipes for every season,teaches bread and soup from scratch,collects the dishes of a family "
     "kitchen"},
    {"Poetry", "Quiet,Paper,Unsaid,Evening,Small,Borrowed,Pale,Fleeting",
     "Sonnet,Psalm,Sparrow,Elegy,Rain,Lantern,Hymn,Meadow", "A wandering poet,A night nurse,An old gardener",
     "writes verses on grief and light,gathers poems of memory,turns the seasons into song"},
    {"Romance", "Summer,Accidental,Tender,Second,Secret,Reckless,Sweetest,Promised",
     "Wedding,Kiss,Waltz,Duke,Courtship,Valentine,Heart,Proposal",
     "A shy florist,A widowed earl,A wedding planner",
     "falls in love with a rival,meets an old flame again,agrees to a pretend marriage"},
    {"Mystery", "Missing,Crooked,Locked,Poisoned,Silent,Vanished,Seventh,Puzzling",
     "Alibi,Witness,Inquest,Vicarage,Clue,Heiress,Verdict,Testament",
     "A village detective,A weary inspector,An amateur sleuth",
     "investigates a murder in a locked room,questions six suspects,reopens an unsolved case"},
    {"Thriller", "Final,Burning,Covert,Lethal,Double,Stolen,Midnight,Rogue",
     "Agent,Countdown,Cipher,Hostage,Target,Dossier,Defector,Ransom",
     "A disavowed spy,A hunted reporter,A bodyguard",
     "has one day to stop an assassin,exposes a conspiracy,flees with a stolen secret"},
    {"Horror", "Haunted,Hungry,Buried,Whispering,Drowned,Creeping,Nameless,Sleepless",
     "Cellar,Crypt,Asylum,Marsh,Attic,Wraith,Scarecrow,Graveyard",
     "A new caretaker,A grieving family,A gravedigger",
     "hears a ghost in the walls,wakes something evil,cannot escape a recurring nightmare"},
}};

inline constexpr std::string_view places =
    "Alderwick,Brinemoor,Caldris,Dunmarrow,Eastmere,Fennhollow,Greyhaven,Highcombe,Isenvale,Jessup "
    "Bay,Kestrel Point,"
    "Larkfield,Mirrow,Northgate,Ossary,Pellam,Quillon,Redwater,Saltby,Tarn End";

inline constexpr std::string_view ageBands = "18-24,25-34,35-44,45-54,55+";

/// Each leans towards the genre at twice its place in this list.
inline constexpr std::string_view occupations =
    "student,engineer,teacher,hospitality,health care,office work";

} // namespace recscope::sample
