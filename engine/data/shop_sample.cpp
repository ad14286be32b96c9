#include "engine/compute/distinct.h"
#include "engine/compute/random.h"
#include "engine/data/dataset_builder.h"
#include "engine/data/sample.h"
#include "engine/text/strings.h"

#include <fmt/format.h>

namespace recscope {
namespace {

namespace shop {

constexpr Index customerCount = 2500;
constexpr double dayCount = 540;
constexpr Time firstMoment = 1'704'067'200'000; // 1 January 2024

struct Department {
    std::string_view name;
    /// Each leads to the next: those who buy one often come back for the one after it.
    std::string_view products;
    std::string_view variants;
    double price = 0;
    /// How likely a product that was bought is to become a habit.
    double habit = 0;
    /// The day of the year on which it sells best. Negative if it has no season.
    double peak = -1;
};

constexpr std::array departments{
    Department{"Coffee", "Coffee Beans,Ground Coffee,Espresso Pods,Filter Papers,Coffee Syrup",
               "Mild,Dark,Decaf,Hazelnut,Mountain", 8, 0.6},
    Department{"Tea", "Black Tea,Green Tea,Herbal Tea,Tea Filters,Honey", "Classic,Jasmine,Ginger,Mint,Lemon",
               5, 0.55, 15},
    Department{"Pantry", "Pasta,Pasta Sauce,Olive Oil,Risotto Rice,Stock Cubes",
               "Organic,Classic,Tomato,Garlic,Herb", 4, 0.5},
    Department{"Baking", "Flour,Yeast,Baking Tin,Icing,Sprinkles", "Fine,Rustic,Small,Large,Festive", 4, 0.25,
               345},
    Department{"Cleaning", "Washing Liquid,Fabric Softener,Sponges,Surface Spray,Bin Bags",
               "Citrus,Lavender,Unscented,Eco,Bulk", 6, 0.6},
    Department{"Pets", "Dog Food,Dog Treats,Dog Shampoo,Chew Toy,Dog Lead",
               "Puppy,Adult,Senior,Small Breed,Large Breed", 12, 0.55},
    Department{"Baby", "Newborn Nappies,Baby Wipes,Infant Nappies,Baby Porridge,Toddler Cup",
               "Soft,Eco,Night,Sensitive,Travel", 11, 0.4},
    Department{"Garden", "Seeds,Seed Tray,Potting Soil,Plant Pot,Plant Food",
               "Herb,Tomato,Wildflower,Balcony,Rose", 7, 0.08, 115},
    Department{"Outdoors", "Picnic Rug,Cool Bag,Charcoal,Grill Tongs,Sun Cream",
               "Compact,Family,Striped,Premium,Beach", 16, 0.08, 195},
    Department{"Home", "Candle Holder,Candles,Lantern,Throw,Cushion", "Amber,Linen,Cedar,Slate,Winter", 14,
               0.1, 330},
    Department{"Stationery", "Notebook,Fountain Pen,Ink,Planner,Gift Wrap",
               "Plain,Dotted,Indigo,Pocket,Recycled", 6, 0.15, 245},
    Department{"Kitchen", "Frying Pan,Spatula,Kitchen Knife,Chopping Board,Knife Sharpener",
               "Steel,Beech,Mini,Chef's,Everyday", 22, 0.02}};
constexpr std::array brands{"Alder Row", "Brightwell", "Copperleaf", "Dunmere", "Elmstead", "Fernhollow"};
constexpr std::array regions{"North", "South", "East", "West"};
/// Of each department: five products, in five variants, from two brands.
constexpr Index productsPerVariant = 5;
constexpr Index itemsPerDepartment = 50;

struct Product {
    std::size_t department = 0;
    std::size_t brand = 0;
    double popularity = 0;
    double launchDay = 0;
    /// How many days its appeal takes to halve.
    double life = 0;
};

struct Customer {
    std::array<double, departments.size()> liking{};
    std::size_t brand = 0;
    std::vector<Index> habits;
    std::vector<Index> lastBasket;
};

class Generator {
public:
    std::shared_ptr<const Dataset> generate() {
        builder_.draft.name = "Shop sample (synthetic)";
        builder_.draft.origin = Origin::Synthetic;
        builder_.draft.hasQuantities = true;
        builder_.draft.notes.push_back(
            Text::tr("This data is synthetic: its customers, products and orders are generated."));
        for (std::size_t department = 0; department < departments.size(); ++department) {
            stock(department);
        }
        for (Index number = 0; number < customerCount; ++number) {
            serve(builder_.users.ids.intern(std::to_string(10'001 + number)));
        }
        return builder_.finish();
    }

private:
    void stock(std::size_t place) {
        const Department& department = departments.at(place);
        EntitiesBuilder& items = builder_.items;
        for (const std::size_t brand :
             {place % brands.size(), (place + 1 + place / brands.size()) % brands.size()}) {
            for (const std::string_view variant : splitAtAny(department.variants, ",")) {
                for (const std::string_view name : splitAtAny(department.products, ",")) {
                    const Index item = items.ids.intern(fmt::format("P{}", 1001 + products_.size()));
                    const bool isFad = random_.uniform() < 0.25;
                    products_.push_back({place, brand, std::exp(random_.normal()) * (isFad ? 5 : 1),
                                         isFad ? random_.uniform() * dayCount : 0, isFad ? 30 : 1e9});
                    items.setTitle(item, fmt::format("{} {} {}", brands.at(brand), variant, name));
                    items.addLabel(items.attribute("category"), item, department.name);
                    items.addLabel(items.attribute("brand"), item, brands.at(brand));
                    items.addLabel(
                        items.attribute("price"), item,
                        fmt::format("{:.2f}",
                                    std::ceil(department.price * std::exp(0.4 * random_.normal())) - 0.01));
                    items.addLabel(items.attribute("in_stock"), item,
                                   random_.uniform() < 0.92 ? "yes" : "no");
                }
            }
        }
    }

    /// Draws a place in proportion to its weight.
    template <typename WeightAt>
    Index draw(std::size_t count, WeightAt weightAt) {
        sums_.resize(count);
        for (std::size_t place = 0; place < count; ++place) {
            sums_[place] = (place > 0 ? sums_[place - 1] : 0) + weightAt(place);
        }
        return static_cast<Index>(std::ranges::upper_bound(sums_, random_.uniform() * sums_.back()) -
                                  sums_.begin());
    }

    Index discover(const Customer& customer, double day) {
        const Index first =
            itemsPerDepartment * draw(departments.size(), [&](std::size_t place) {
                const double peak = departments.at(place).peak;
                return customer.liking.at(place) *
                       (peak < 0 ? 1 : std::exp(1.3 * std::cos(2 * std::numbers::pi * (day - peak) / 365)));
            });
        return first + draw(itemsPerDepartment, [&](std::size_t place) {
                   const Product& product = products_[first + place];
                   const double appeal =
                       day < product.launchDay ? 0 : std::exp2((product.launchDay - day) / product.life);
                   return product.popularity * appeal * (product.brand == customer.brand ? 3 : 1);
               });
    }

    std::vector<Index> fillBasket(Customer& customer, double day) {
        std::vector<Index> basket;
        std::ranges::copy_if(customer.habits, std::back_inserter(basket),
                             [&](Index) { return random_.uniform() < 0.35; });
        std::erase_if(customer.habits, [&](Index) { return random_.uniform() < 0.1; });
        const std::size_t habitual = basket.size();
        for (const Index item : customer.lastBasket) {
            if ((item + 1) % productsPerVariant != 0 && products_[item + 1].launchDay <= day &&
                random_.uniform() < 0.2) {
                basket.push_back(item + 1);
            }
        }
        for (std::size_t more = 1 + random_.below(4); more > 0; --more) {
            basket.push_back(discover(customer, day));
        }
        for (const Index item : std::span(basket).subspan(habitual)) {
            if (random_.uniform() < departments.at(products_[item].department).habit) {
                customer.habits.push_back(item);
            }
        }
        sortDistinct(basket);
        return customer.lastBasket = basket;
    }

    void serve(Index user) {
        Customer customer{.brand = random_.below(brands.size())};
        customer.liking.fill(0.04);
        for (std::size_t more = 2 + random_.below(3); more > 0; --more) {
            customer.liking.at(random_.below(departments.size())) += 0.3 + random_.uniform();
        }
        builder_.users.addLabel(builder_.users.attribute("region"), user,
                                regions.at(random_.below(regions.size())));
        builder_.users.addLabel(builder_.users.attribute("newsletter"), user,
                                random_.uniform() < 0.4 ? "yes" : "no");

        RawRows& rows = builder_.draft.rows;
        const double interval = 45 * std::exp(0.6 * random_.normal());
        double day = std::max(random_.uniform() * interval, (random_.uniform() * 1.6 - 0.7) * dayCount);
        const double lastDay = std::min(dayCount, day - 900 * std::log(1 - random_.uniform()));
        while (day < lastDay) {
            const Time time = firstMoment + static_cast<Time>(day * 1440) * 60'000;
            ++orders_;
            for (const Index item : fillBasket(customer, day)) {
                const auto quantity = static_cast<float>(1 + random_.below(2) * random_.below(3));
                if (random_.uniform() < 0.02 && day + 7 < dayCount) {
                    rows.returns.push_back({rows.size(), quantity, time + 7 * millisecondsPerDay});
                }
                rows.append(user, item, noRating, time);
                rows.counts.push_back(quantity);
                rows.baskets.push_back(orders_);
            }
            day += interval * (0.4 + 1.2 * random_.uniform());
        }
    }

    RandomStream random_{2024};
    DatasetBuilder builder_;
    std::vector<Product> products_;
    std::vector<double> sums_;
    std::uint64_t orders_ = 0;
};

} // namespace shop

} // namespace

std::shared_ptr<const Dataset> makeShopSample() {
    return shop::Generator().generate();
}

} // namespace recscope
