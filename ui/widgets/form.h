#pragma once

#include "ui/model/binding.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/pane.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

namespace slipway {

/// One entry of a list to pick from.
struct Choice {
    QVariant value;
    QString text;

    bool operator==(const Choice&) const = default;
};

using Choices = QList<Choice>;

/// The entries of a list by id, each under the name that `name` gives it.
template <class Entries, class Name>
Choices choicesOf(const Entries& entries, Name name) {
    Choices choices;
    for (const auto& entry : entries) {
        choices.append({valueOf(entry).id, qt(std::invoke(name, valueOf(entry)))});
    }
    return choices;
}

/// The entries of a list by a key of their own.
template <class Entry>
Choices keyedChoices(const std::vector<Entry>& entries, std::string Entry::* key) {
    Choices choices;
    for (const Entry& entry : entries) {
        choices.append({qt(entry.*key), qt(entry.name)});
    }
    return choices;
}

/// Rows of captioned controls, each tied to a value of a document. Every keystroke is an edit.
/// A control's key is its object name, and the place by which a problem points at it.
class Form : public QWidget {
    Q_OBJECT

public:
    Form();

    void newRow();
    /// Leaves the rest of the row empty, so that a few controls are not stretched across it.
    void padRow(int stretch) { row_->addStretch(stretch); }
    /// Any widget, under a caption. Width is shared by `stretch`.
    void add(const QString& key, const QString& caption, QWidget* control, int stretch = 1);

    /// A setter may refuse the text.
    QLineEdit* text(const QString& key, const QString& caption, const Field<std::string>& field, int stretch = 2);
    QLineEdit* notation(const QString& key, const QString& caption, const Field<std::string>& field,
                        const std::function<void(const std::string&)>& check);
    NumberField* number(const QString& key, const Quantity& quantity, const Field<std::optional<double>>& field,
                        bool mayBeBlank = true);
    QCheckBox* flag(const QString& key, const QString& caption, const Field<bool>& field);
    QComboBox* pick(const QString& key, const QString& caption, const std::function<Choices()>& choices,
                    const Field<QVariant>& field, int stretch = 1);

    template <class V>
        requires std::is_arithmetic_v<V>
    NumberField* number(const QString& key, const Quantity& quantity, const Field<V>& field) {
        using Real = std::optional<double>;
        return number(
            key, quantity,
            converted<Real>(
                field, [](V value) { return Real(value); }, [](Real value) { return static_cast<V>(*value); }),
            false);
    }

    /// Under a caption other than the quantity's name.
    template <class V>
    NumberField* number(const QString& key, const QString& caption, const Quantity& quantity,
                        const Field<V>& field) {
        NumberField* added = number(key, quantity, field);
        setCaption(key, caption);
        return added;
    }

    /// A field, and beside it a slider over the usual part of its range: by ratio, unless it is a whole number.
    template <class V>
    void slider(const QString& key, const Quantity& quantity, const Field<V>& field, double least, double most) {
        number(key, quantity, field);
        addSlider(key,
                  converted<double>(
                      field, [](V value) { return static_cast<double>(value); },
                      [](double value) { return static_cast<V>(value); }),
                  least, most, quantity.whole);
    }

    /// For an enumeration, a small whole number or a flag, whose values count from 0.
    template <class V>
    QComboBox* choice(const QString& key, const QString& caption, const QStringList& names, const Field<V>& field,
                      int stretch = 1) {
        return pick(key, caption, [choices = numbered(names)] { return choices; }, ids(field), stretch);
    }

    template <class V>
    static Field<QVariant> ids(const Field<V>& field) {
        return converted<QVariant>(
            field, [](V value) { return QVariant(static_cast<int>(value)); },
            [](const QVariant& value) { return static_cast<V>(value.toInt()); });
    }
    static Field<QVariant> keys(const Field<std::string>& field);

    void refresh();
    void setShown(const QString& key, bool shown);
    void setCaption(const QString& key, const QString& caption);
    void setTip(const QString& key, const std::string& tip);
    bool focusOn(const QString& key);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Entry {
        QWidget* cell = nullptr;
        QLabel* caption = nullptr;
        QWidget* control = nullptr;
    };

    template <class To, class From, class Out, class In>
    static Field<To> converted(const Field<From>& field, Out out, In in) {
        return {[get = field.get, out] {
                    const std::optional<From> value = get();
                    return value ? std::optional<To>(out(*value)) : std::nullopt;
                },
                [set = field.set, in](const To& value, const QString& label, const QString& key) {
                    set(in(value), label, key);
                }};
    }
    static Choices numbered(const QStringList& names);

    void addSlider(const QString& key, const Field<double>& field, double least, double most, bool whole);
    QString undoLabel(const QString& key) const;
    QString mergeKey(const QString& key) const;
    void complain(const QWidget* control, const QString& reason);

    QVBoxLayout* rows_;
    QHBoxLayout* row_ = nullptr;
    QLabel* complaint_;
    const QWidget* complainer_ = nullptr;
    QHash<QString, Entry> entries_;
    std::vector<std::function<void()>> refreshers_;
    int visit_ = 0;
};

/// A page with the form at its top, then a remark, then any buttons.
QWidget* formPage(Form* form, QLabel* remark, const QList<QWidget*>& buttons = {});

/// Whether a text control is about to keep one of the window's shortcuts for itself: Undo, Redo, Export or
/// Duplicate.
bool isWindowShortcut(const QEvent& event);

} // namespace slipway
