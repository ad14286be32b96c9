#include "engine/data/sample.h"

#include "engine/compute/random.h"
#include "engine/compute/top_k.h"
#include "engine/data/dataset_builder.h"
#include "engine/data/sample_words.h"
#include "engine/text/strings.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace recscope {
namespace sample {
namespace {

constexpr Index bookCount = 1200;
constexpr Index readerCount = 2000;
constexpr double dayCount = 3 * 365;
constexpr Time firstMoment = 1'672'531'200'000; // 1 January 2023
/// Within a genre, the books set in a few places form a circle with its own following.
constexpr std::size_t circlesPerGenre = 5;

struct Book {
    std::size_t genre = 0;
    std::size_t secondGenre = 0;
    std::size_t circle = 0;
    double popularity = 0;
    double quality = 0;
    double releaseDay = 0;
};

struct Reader {
    std::array<double, genres.size()> liking{};
    std::array<std::size_t, genres.size()> favouriteCircle{};
    std::size_t books = 0;
    double generosity = 0;
    double firstDay = 0;
};

class Generator {
public:
    std::shared_ptr<const Dataset> generate() {
        builder_.draft.name = "Sample (synthetic)";
        builder_.draft.origin = Origin::Synthetic;
        builder_.draft.notes.push_back(
            Text::tr("This data is synthetic: its readers, books and ratings are generated."));
        for (Index book = 0; book < bookCount; ++book) {
            books_.push_back(inventBook(builder_.items.ids.intern(std::to_string(book + 1))));
        }
        for (Index number = 0; number < readerCount; ++number) {
            const Index user = builder_.users.ids.intern(std::to_string(number + 1));
            read(user, inventReader(user));
        }
        return builder_.finish();
    }

private:
    std::string_view anyOf(std::string_view words) {
        const std::vector<std::string_view> choices = splitAtAny(words, ",");
        return choices[random_.below(choices.size())];
    }

    /// The smaller of two draws, so that early genres are the commoner ones.
    std::size_t anyGenre() {
        constexpr std::array<std::size_t, genres.size()> byDemand{9, 0, 8, 10, 1, 3, 4, 2, 11, 6, 5, 7};
        const std::size_t first = random_.below(genres.size());
        return byDemand.at(std::min(first, random_.below(genres.size() + 6)));
    }

    std::string newTitle(const GenreWords& words, std::string_view place) {
        while (true) {
            const std::string_view adjective = anyOf(words.adjectives);
            const std::string_view noun = anyOf(words.nouns);
            const std::array forms{
                fmt::format("The {} {}", adjective, noun), fmt::format("The {} of {}", noun, place),
                fmt::format("The {} {}", place, noun), fmt::format("{}: The {} {}", place, adjective, noun)};
            if (const std::string& title = forms.at(random_.below(forms.size()));
                titles_.insert(title).second) {
                return title;
            }
        }
    }

    Book inventBook(Index item) {
        const std::vector<std::string_view> settings = splitAtAny(places, ",");
        const std::size_t place = random_.below(settings.size());
        Book book{.genre = anyGenre(),
                  .circle = place % circlesPerGenre,
                  .popularity = std::exp(1.25 * random_.normal()),
                  .quality = 0.4 * random_.normal(),
                  .releaseDay = std::max(0.0, (random_.uniform() * 3 - 2.05) * dayCount)};
        book.secondGenre = random_.uniform() < 0.4 ? (book.genre + 1) % genres.size() : book.genre;

        const GenreWords& words = genres.at(book.genre);
        const GenreWords& secondWords = genres.at(book.secondGenre);
        EntitiesBuilder& items = builder_.items;
        items.setTitle(item, newTitle(words, settings[place]));
        const std::string_view hero = anyOf(words.heroes);
        items.setText(item, fmt::format("{} from {} {}.", hero, settings[place], anyOf(secondWords.plots)));
        items.addLabel(items.attribute("genres"), item, words.name);
        items.addLabel(items.attribute("genres"), item, secondWords.name);
        items.addLabel(items.attribute("setting"), item, settings[place]);
        return book;
    }

    Reader inventReader(Index user) {
        const std::vector<std::string_view> jobs = splitAtAny(occupations, ",");
        const std::vector<std::string_view> ages = splitAtAny(ageBands, ",");
        const std::size_t job = random_.below(jobs.size());
        const std::size_t age = random_.below(job == 0 ? 2 : ages.size());
        builder_.users.addLabel(builder_.users.attribute("age"), user, ages[age]);
        builder_.users.addLabel(builder_.users.attribute("occupation"), user, jobs[job]);

        Reader reader{.books = 8 + std::min<std::size_t>(
                                       400, static_cast<std::size_t>(std::exp(3.3 + 0.9 * random_.normal()))),
                      .generosity = 0.35 * random_.normal(),
                      .firstDay = std::max(0.0, (random_.uniform() * 1.2 - 0.3) * dayCount)};
        reader.liking.fill(0.025);
        reader.liking.at(random_.uniform() < 0.45 ? 2 * job : anyGenre()) += 1;
        for (std::size_t more = random_.below(4); more > 0; --more) {
            // The older the reader, the likelier history and biography are among their other tastes.
            const bool byAge = random_.uniform() < 0.1 * static_cast<double>(age);
            const double strength = 0.2 + 0.6 * random_.uniform();
            reader.liking.at(byAge ? 3 + random_.below(2) : anyGenre()) += strength;
        }
        std::ranges::generate(reader.favouriteCircle, [&] { return random_.below(circlesPerGenre); });
        return reader;
    }

    static double appeal(const Reader& reader, const Book& book) {
        const double liking = 0.7 * reader.liking.at(book.genre) + 0.3 * reader.liking.at(book.secondGenre);
        return liking * (reader.favouriteCircle.at(book.genre) == book.circle ? 6 : 1);
    }

    void read(Index user, const Reader& reader) {
        // The largest weight / exponential draw picks in proportion to weight, without replacement.
        std::vector<Scored> draws(bookCount);
        for (Index item = 0; item < bookCount; ++item) {
            const double wait = 1e-12 - std::log(1 - random_.uniform());
            draws[item] = {item,
                           static_cast<float>(books_[item].popularity * appeal(reader, books_[item]) / wait)};
        }
        TopK chosen(reader.books);
        for (const Scored& choice : chosen.select(draws)) {
            const Book& book = books_[choice.index];
            const double opinion = 3.6 + book.quality + reader.generosity +
                                   0.35 * std::log(appeal(reader, book)) + 0.7 * random_.normal();
            const double from = std::max(reader.firstDay, book.releaseDay);
            const double day = from + (dayCount - from) * std::pow(random_.uniform(), 1.6);
            builder_.draft.rows.append(user, choice.index,
                                       static_cast<float>(std::clamp(std::round(opinion), 1.0, 5.0)),
                                       firstMoment + static_cast<Time>(day * 86'400) * 1000);
        }
    }

    RandomStream random_{2023};
    DatasetBuilder builder_;
    std::vector<Book> books_;
    std::set<std::string> titles_;
};

} // namespace
} // namespace sample

std::shared_ptr<const Dataset> makeSample() {
    return sample::Generator().generate();
}

} // namespace recscope
