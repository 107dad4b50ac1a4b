#include "ui/widgets/progress.h"

#include "ui/files/strings.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/pane.h"
#include "ui/widgets/words.h"

#include <QApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QElapsedTimer>
#include <QProgressBar>
#include <QPushButton>
#include <QThreadPool>

#include <atomic>
#include <future>

namespace slipway {
namespace {

using namespace std::chrono_literals;

/// QProgressDialog stays hidden, and the window frozen, for as long as a job cannot say how far it has come.
class ProgressDialog : public QDialog {
public:
    explicit ProgressDialog(QWidget* parent)
        : QDialog(parent), bar_(new QProgressBar), buttons_(new QDialogButtonBox(QDialogButtonBox::Cancel)) {
        setObjectName(u"progress"_s);
        setWindowTitle(u"Slipway"_s);
        setModal(true);
        bar_->setAccessibleName(Words::tr("Working…"));
        bar_->setMinimumWidth(280);
        // A space or Enter that was meant for the document must not cancel its save. Escape does.
        buttons_->button(QDialogButtonBox::Cancel)->setFocusPolicy(Qt::NoFocus);
        buttons_->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
        connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
        QVBoxLayout* layout = columnIn(this, 12);
        layout->addWidget(plainLabel(bar_->accessibleName()));
        layout->addWidget(bar_);
        layout->addWidget(buttons_);
    }

    /// Gives whether to go on.
    bool showProgress(double done, bool mayCancel) {
        constexpr int steps = 1000;
        buttons_->setEnabled(mayCancel);
        bar_->setMaximum(done > 0 ? steps : 0);
        bar_->setValue(qRound(done * steps));
        show();
        QApplication::processEvents();
        return !isCancelled_;
    }

    void reject() override { isCancelled_ = buttons_->isEnabled(); }

private:
    QProgressBar* bar_;
    QDialogButtonBox* buttons_;
    bool isCancelled_ = false;
};

class WindowWaiter : public Waiter {
public:
    explicit WindowWaiter(QWidget* parent) : parent_(parent) { quiet_.start(); }
    ~WindowWaiter() override { showBusyPointer(false); }
    Q_DISABLE_COPY_MOVE(WindowWaiter)

    void report(double done) override { tend(done, true); }

protected:
    void run(const std::function<void(const Progress&)>& job, bool mayCancel) override {
        std::packaged_task<void()> task([job, state = state_] {
            job([&state](double done) {
                state->done = done;
                if (state->isCancelled) {
                    refuse({});
                }
            });
        });
        std::future<void> ending = task.get_future();
        QThreadPool::globalInstance()->start(
            [shared = std::make_shared<decltype(task)>(std::move(task))] { (*shared)(); }, 1);
        while (ending.wait_for(5ms) != std::future_status::ready) {
            tend(state_->done, mayCancel);
        }
        ending.get();
    }

private:
    struct State {
        std::atomic<double> done = 0;
        std::atomic<bool> isCancelled = false;
    };

    void tend(double done, bool mayCancel) {
        state_->done = done;
        if (std::chrono::milliseconds(quiet_.elapsed()) < (dialog_ ? 15ms : 40ms)) {
            return;
        }
        // A dialog would swallow the typing that follows a save to a slow disk, and could not cancel it.
        const bool holdsInput = !dialog_ && !mayCancel && std::chrono::milliseconds(quiet_.elapsed()) < 1s;
        showBusyPointer(holdsInput);
        if (holdsInput) {
            QApplication::processEvents(QEventLoop::ExcludeUserInputEvents);
            return;
        }
        if (!dialog_) {
            dialog_.emplace(parent_);
        }
        state_->isCancelled = !dialog_->showProgress(done, mayCancel) && mayCancel;
        quiet_.start();
        if (state_->isCancelled) {
            throw Refusal(error("CANCELLED", {}));
        }
    }

    void showBusyPointer(bool isBusy) {
        if (std::exchange(isBusy_, isBusy) != isBusy) {
            isBusy ? QApplication::setOverrideCursor(Qt::WaitCursor) : QApplication::restoreOverrideCursor();
        }
    }

    QWidget* parent_;
    bool isBusy_ = false;
    QElapsedTimer quiet_;
    std::optional<ProgressDialog> dialog_;
    std::shared_ptr<State> state_ = std::make_shared<State>();
};

} // namespace

bool runWithProgress(QWidget* parent, const QString& whatFailed, const std::function<void(Waiter&)>& job) {
    const Result<> result = attempt([&] {
        WindowWaiter waiter(parent);
        job(waiter);
    });
    return succeeded(parent, whatFailed, result);
}

} // namespace slipway
