#include "ui/report/extra_sections.h"

#include "ui/common/wording.h"
#include "ui/results/ab_views.h"
#include "ui/results/attack_views.h"
#include "ui/results/payoff_views.h"
#include "ui/results/phrases.h"
#include "ui/results/replay_views.h"
#include "ui/results/survey_views.h"

namespace recscope::ui {
namespace {

class ExtraReporter {
    Q_DECLARE_TR_FUNCTIONS(ExtraReporter)

public:
    ExtraReporter(SectionWriter& writer, const Study& study, const Findings& findings)
        : writer_(writer), study_(study), findings_(findings) {}

    void write() {
        section(tr("New users"), findings_.payoff);
        section(tr("Replay over time"), findings_.replay);
        section(tr("Robustness to fake profiles"), findings_.attack);
        section(tr("Blind survey"), findings_.survey, true);
        section(tr("A/B test"), findings_.abTest, true);
    }

private:
    /// What is wrong with a file can name people and folders, which a report never does.
    template <typename Result>
    void section(const QString& title, const Attempt<Result>& attempt, bool readsFile = false) {
        if (attempt.result) {
            writer_.head(title);
            add(*attempt.result);
        } else if (!attempt.failure.empty()) {
            writer_.head(title);
            writer_.say(readsFile ? tr("There is no result, since its file is missing or cannot be used.")
                                  : tr("There is no result: %1").arg(shown(attempt.failure)),
                        Paragraph::Tone::Muted);
        }
    }

    void conclude(const QString& conclusion, const QStringList& cautions = {}) {
        writer_.say(conclusion);
        if (!cautions.isEmpty()) {
            writer_.say(cautions.join('\n'), Paragraph::Tone::Caution);
        }
    }

    [[nodiscard]] QString provenance(const Pipeline& pipeline) const {
        return Phrases::provenance(pipeline, findings_.experiment.current.top);
    }

    void add(const Payoff& payoff) {
        const PayoffViews views(payoff);
        conclude(views.conclusion());
        writer_.draw({views.chart()}, provenance(payoffPipeline(findings_.pipeline)));
        writer_.tabulate(views.table(), views.legend());
    }

    void add(const Replay& replay) {
        const ReplayViews views(replay, replay.leadsWithReturning);
        const QString source = provenance(replayPipeline(findings_.pipeline, replay.plan.periods));
        conclude(views.conclusion(), views.cautions());
        writer_.tabulate(views.table(), views.legend());
        writer_.tabulate(ReplayViews(replay, !replay.leadsWithReturning).table(), {});
        writer_.draw({views.byPeriod(*replay.metrics.front())}, source);
        writer_.draw({views.byPeriod(ssdMetric()), views.newcomers()}, source);
    }

    void add(const Attack& attack) {
        const AttackViews views(attack);
        conclude(views.conclusion(), views.cautions());
        writer_.draw({views.chart()}, provenance(findings_.pipeline.firstFoldOnly()));
        writer_.tabulate(views.table(), views.legend());
        // It shows one person's list, as the example users do.
        if (const AttackedRun& run = attack.runs[views.weakest()];
            !run.examples.empty() && study_.report.has(Section::Examples)) {
            Table example = views.example(run, run.examples.front());
            example.title = tr("A list under %1").arg(shown(run.named.name));
            writer_.tabulate(example, tr("One of the lists that changed. A star marks the target."));
        }
    }

    void add(const std::vector<SurveyTally>& tallies) {
        if (tallies.empty()) {
            writer_.say(tr("There are no responses yet."), Paragraph::Tone::Muted);
        }
        for (const SurveyTally& tally : tallies) {
            const SurveyViews views(tally, findings_.experiment.lineup());
            conclude(tr("%1. %2").arg(views.pairName(), views.conclusion()));
            writer_.tabulate(views.table(), views.legend());
            if (tally.responses >= enoughResponses) {
                writer_.draw({views.chart()});
            }
        }
    }

    void add(const AbResult& result) {
        const AbViews views(result);
        conclude(views.conclusion(), views.cautions());
        writer_.tabulate(views.table(), views.legend());
        writer_.say(shown(Text::joined(result.notes, " ")), Paragraph::Tone::Muted);
        writer_.draw({views.chart()});
    }

    SectionWriter& writer_;
    const Study& study_;
    const Findings& findings_;
};

} // namespace

void addExtraSections(SectionWriter& writer, const Study& study, const Findings& findings) {
    ExtraReporter(writer, study, findings).write();
}

} // namespace recscope::ui
