#include "ui/document/jobs.h"

#include "engine/text/error.h"
#include "ui/common/wording.h"

#include <unistd.h>

namespace recscope::ui {
namespace {

/// Jobs fill every core, and would otherwise halve the speed of painting. On Linux this holds for the calling
/// thread, and those that it starts.
void giveWayToWindow() {
    [[maybe_unused]] thread_local const int niceness = nice(10);
}

/// The thread sanitizer cannot see into Qt's queues. As a function's last capture, this shows it that the
/// function changes threads.
class Handover {
public:
    Handover() = default;
    Handover(const Handover& /*other*/) { ++count; }
    Handover& operator=(const Handover&) = delete;
    ~Handover() { ++count; }

    static void receive() { static_cast<void>(count.load()); }

private:
    static inline std::atomic<unsigned> count = 0;
};

} // namespace

QString currentProblem() {
    try {
        throw;
    } catch (const Cancelled&) {
        throw;
    } catch (const Error& error) {
        return toQString(error.text());
    } catch (const std::bad_alloc&) {
        return JobRunner::tr(
            "There is not enough memory for this. Filter the data, or choose smaller settings.");
    } catch (const std::exception& error) {
        return JobRunner::tr("Something unexpected went wrong: %1").arg(error.what());
    }
}

JobRunner::JobRunner() {
    // More than the cores, so that a new job never queues behind stopped ones that are still unwinding.
    pool_.setMaxThreadCount(12);
    for (const auto signal : {&JobRunner::resumeRequested, &JobRunner::renewed}) {
        connect(this, signal, this, [this] { cancelled_.clear(); });
    }
}

JobRunner::~JobRunner() {
    cancelAll();
    pool_.waitForDone();
    Handover::receive();
}

std::shared_ptr<JobRunner::Ticket> JobRunner::start(Work work, Failure failure) {
    std::erase_if(tickets_, [](const auto& ticket) { return !ticket->running(); });
    auto ticket = tickets_.emplace_back(std::make_shared<Ticket>());
    ticket->age.start();
    const Deliver deliver = [this, ticket](std::function<void()> result) {
        QMetaObject::invokeMethod(
            this,
            [ticket, result = std::move(result), handover = Handover()] {
                Handover::receive();
                // The end counts too, since the job's thread may be the one that destroys this function.
                const Handover atEnd;
                if (ticket->running()) {
                    result();
                }
            },
            Qt::QueuedConnection);
    };
    pool_.start(
        [ticket, deliver, work = std::move(work), failure = std::move(failure), handover = Handover()] {
            Handover::receive();
            giveWayToWindow();
            QString problem;
            try {
                work(Job(ticket->stop.get_token(), ticket->progress), deliver);
            } catch (const Cancelled&) {
                return;
            } catch (const std::exception&) {
                problem = currentProblem();
            }
            deliver([ticket, failure, problem] {
                ticket->finished = true;
                if (!problem.isEmpty()) {
                    failure(problem);
                }
            });
        });
    Q_EMIT started();
    return ticket;
}

const JobRunner::Ticket* JobRunner::oldest() const {
    const auto found = std::ranges::find_if(tickets_, [](const auto& ticket) { return ticket->running(); });
    return found == tickets_.end() ? nullptr : found->get();
}

void JobRunner::cancelAll() {
    for (const auto& ticket : std::exchange(tickets_, {})) {
        if (ticket->running()) {
            cancelled_.push_back(ticket);
        }
        ticket->stop.request_stop();
    }
    Q_EMIT cancelled();
}

bool JobRunner::canResume() const {
    return std::ranges::any_of(cancelled_, [](const auto& ticket) { return !ticket->withdrawn; });
}

void JobLane::start(JobRunner::Work work, JobRunner::Failure failure) {
    stop();
    ticket_ = runner_.start(std::move(work), std::move(failure));
}

void JobLane::stop() {
    if (ticket_) {
        ticket_->withdrawn = true;
        ticket_->stop.request_stop();
    }
}

} // namespace recscope::ui
