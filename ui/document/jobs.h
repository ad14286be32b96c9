#pragma once

#include "engine/compute/job.h"

#include <QElapsedTimer>
#include <QObject>
#include <QThreadPool>

#include <functional>

namespace recscope::ui {

/// Runs work off the window's thread, and knows what is running.
class JobRunner : public QObject {
    Q_OBJECT

public:
    struct Ticket {
        std::stop_source stop;
        std::shared_ptr<Progress> progress = std::make_shared<Progress>();
        QElapsedTimer age;
        bool finished = false;
        /// Whoever started it has gone on to other work, and would not resume it.
        bool withdrawn = false;

        [[nodiscard]] bool running() const { return !finished && !stop.stop_requested(); }
    };

    /// Has a function called on the window's thread, unless the job has been stopped by then.
    using Deliver = std::function<void(std::function<void()>)>;
    using Work = std::function<void(const Job&, const Deliver&)>;
    using Failure = std::function<void(const QString&)>;

    JobRunner();
    ~JobRunner() override;

    std::shared_ptr<Ticket> start(Work work, Failure failure);

    /// The running job that started first. Null if there is none.
    [[nodiscard]] const Ticket* oldest() const;
    /// Stops every job, as the user asked.
    void cancelAll();
    /// Whether someone still waits for work that was cancelled.
    [[nodiscard]] bool canResume() const;

signals:
    void started();
    void cancelled();
    /// Asks whoever was cancelled to start again.
    void resumeRequested();
    /// A page asks for its work anew, so what was cancelled no longer waits.
    void renewed();

private:
    std::vector<std::shared_ptr<Ticket>> tickets_;
    std::vector<std::shared_ptr<Ticket>> cancelled_;
    QThreadPool pool_;
};

/// What to tell the user of the exception that is being handled. Lets Cancelled go on.
QString currentProblem();

/// One job at a time: a new one stops the old one, and nothing of the old one is delivered after that.
class JobLane {
public:
    explicit JobLane(JobRunner& runner) : runner_(runner) {}
    JobLane(const JobLane&) = delete;
    JobLane& operator=(const JobLane&) = delete;
    ~JobLane() { stop(); }

    /// `work` runs on another thread, so it must hold copies of all that it reads.
    void start(JobRunner::Work work, JobRunner::Failure failure);

    /// For work with one result.
    template <typename Compute, typename Receive>
    void run(Compute compute, Receive receive, const JobRunner::Failure& failure) {
        start(
            [compute, receive](const Job& job, const JobRunner::Deliver& deliver) {
                deliver([receive, result = compute(job)] { receive(result); });
            },
            failure);
    }

    void stop();
    [[nodiscard]] bool busy() const { return ticket_ && ticket_->running(); }

private:
    JobRunner& runner_;
    std::shared_ptr<JobRunner::Ticket> ticket_;
};

} // namespace recscope::ui
