#include "ui/questions/CompareTab.h"

#include "core/report/Phrases.h"
#include "ui/input/SourceCards.h"
#include "ui/widgets/Clipboard.h"

#include <QClipboard>
#include <QGuiApplication>

namespace linkrinse::ui {
namespace {

constexpr int kAll = 3;

Counts countsOfSecondList(const Result& result)
{
    Counts counts;
    for (std::size_t block = result.input->firstComparedBlock.value_or(0); block < result.blocks.size(); ++block) {
        counts += result.blocks[block].counts;
    }
    return counts;
}

} // namespace

CompareTab::CompareTab(Session& session) : AnswerTab(session, u"compare"_s, tr("The links of both lists"))
{
    m_column->insertLayout(0, buildSecondList());
    m_column->insertWidget(1, m_form);
    m_column->insertWidget(2, m_advice);
    m_column->insertWidget(3, m_counts);
    m_counts->setLayout(buildCounts());
    connect(m_form, &ReadingForm::optionsChosen, this, [this](const ReadOptions& options) {
        if (m_second) {
            compareWith(m_second->withOptions(options));
        }
    });
    connect(this, &AnswerTab::refused, this, [this](const Diagnostic& why) {
        if (!m_second->input()) {
            showSecondList({});
            m_counts->hide();
            offerRemedy(why, why.remedy != Remedy::None ? why.text() : QString());
        }
    });
    connect(&session, &Session::stateChanged, this, &CompareTab::pairLists);
    showSecondList({});
}

QLayout* CompareTab::buildSecondList()
{
    m_title->setObjectName("secondList");
    m_title->setElided(Qt::ElideRight);
    m_change = disclosure(tr("Read as"), u"changeSecond"_s, m_form);
    auto* open = new QPushButton(tr("Open B…"));
    auto* paste = new QPushButton(tr("Paste B"));
    open->setObjectName("openSecond");
    paste->setObjectName("pasteSecond");
    for (QWidget* field : m_form->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        field->setObjectName("second-"_L1 + field->objectName());
    }
    connect(open, &QPushButton::clicked, this, &CompareTab::fileRequested);
    connect(paste, &QPushButton::clicked, this, [this] { take(QGuiApplication::clipboard()->mimeData()); });
    QHBoxLayout* row = rowOf({m_title, m_change, open, paste});
    row->setStretch(0, 1);
    return row;
}

QLayout* CompareTab::buildCounts()
{
    m_tiles = {new CountTile("onlyInA", std::nullopt, tr("Show the links of your list that B lacks")),
               new CountTile("onlyInB", std::nullopt, tr("Show the links of B that your list lacks")),
               new CountTile("inBoth", std::nullopt, tr("Show the links that both lists have")),
               new CountTile("inEither", std::nullopt, tr("Show the links of both lists"))};
    for (int side = 0; CountTile* tile : m_tiles) {
        tile->setCheckable(true);
        m_sides.addButton(tile, side++);
    }
    m_tiles[kAll]->setChecked(true);
    connect(&m_sides, &QButtonGroup::idClicked, this, &CompareTab::outdate);
    QHBoxLayout* row = rowOf({m_tiles[kAll], m_tiles[0], m_tiles[1], m_tiles[2], nullptr});
    row->setSpacing(0);
    m_counts->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_counts->hide();
    return row;
}

std::optional<Asking> CompareTab::asking() const
{
    Question question = questionOn(Question::Topic::Compared);
    if (m_sides.checkedId() != kAll) {
        question.only = static_cast<Side>(m_sides.checkedId());
    }
    return m_both ? std::optional(Asking{m_both, question}) : std::nullopt;
}

void CompareTab::compareWith(const ListSource& second)
{
    m_second = second;
    m_first.reset();
    pairLists();
    showSecondList({});
    outdate();
}

void CompareTab::take(const QMimeData* mime)
{
    const auto [paths, text] = listIn(mime);
    if (!paths.isEmpty()) {
        compareWith(ListSource::file(paths.first()));
    } else if (!text.plain.isEmpty() || !text.html.isEmpty()) {
        compareWith(ListSource::pasted(text.plain, text.html));
    }
}

void CompareTab::pairLists()
{
    if (m_second && std::exchange(m_first, m_session.cleaning()).lock() != m_session.cleaning()) {
        m_both = std::make_shared<const Cleaning>(m_session.cleaning(), *m_second);
    }
}

void CompareTab::refresh()
{
    const std::optional<Asking> asked = asking();
    if (!asked) {
        presentNothing(
            tr("Compare your list with another"),
            tr("Open, paste or drop the second list here, such as a sitemap.\nLinks are matched after cleaning, as repeats are."));
        return;
    }
    start([this, asked = *asked, second = *m_second](const Work& work, const JobRunner::Post& post) {
        const std::shared_ptr<const Result> result = asked.cleaning->result(work);
        const Counts counts = countsOfSecondList(*result);
        std::vector<Diagnostic> warnings = second.read(work)->warnings();
        std::ranges::copy(doubtsAbout(counts), std::back_inserter(warnings));
        std::ranges::copy(adviceOn(counts), std::back_inserter(warnings));
        post([this, warnings] { showSecondList(warnings); });

        const Answer given = answer(asked.question, result, work);
        const auto shown =
            std::make_shared<ShownTable>(given.table, QStringList{{}, tr("In"), tr("Rows in A"), tr("Rows in B")});
        shown->codes = {{u"a"_s, tr("only A")}, {u"b"_s, tr("only B")}, {u"both"_s, tr("both")}};
        post([this, kept = freedInBackground<ShownTable>(shown, given.table.size), sides = given.sides,
              notes = given.warnings] {
            showCounts(sides);
            const std::uint64_t all = m_tiles[static_cast<std::size_t>(m_sides.checkedId())]->count();
            present(kept, all == 0 ? tr("There are none") : tr("The filter hides all of these. Clear it to see them."));
            const QString some = tr("%1 of %2 shown").arg(number(kept->table.size), number(all));
            setFootnote(kept->table.size != all ? QStringList(some) : QStringList(), notes);
        });
    });
}

void CompareTab::showSecondList(const std::vector<Diagnostic>& warnings)
{
    m_change->setVisible(m_second.has_value());
    m_filter->setVisible(m_second.has_value());
    if (!m_second) {
        m_title->setText(tr("A is your list."));
        return;
    }
    const QString reading = readingOf(*m_second);
    m_title->setText(tr("A is your list. B is %1").arg(nameOf(*m_second)) +
                     (reading.isEmpty() ? QString() : u" (%1)"_s.arg(reading)));
    m_title->setToolTip(plainToolTip(m_title->text()));
    m_form->present(*m_second);
    QStringList messages;
    std::ranges::transform(warnings, std::back_inserter(messages), &Diagnostic::text);
    offerRemedy(warnings.empty() ? Diagnostic() : warnings.front(), messages.mid(0, 3).join(u'\n'));
}

void CompareTab::offerRemedy(const Diagnostic& about, const QString& message)
{
    m_advice->say(message, actionFor(about.remedy), [this, remedy = about.remedy] {
        const bool wasOpen = m_change->isChecked();
        m_change->setChecked(true);
        m_change->setChecked(m_form->apply(remedy) || wasOpen);
    });
}

void CompareTab::showCounts(const std::array<std::uint64_t, 3>& sides)
{
    m_tiles[0]->setCount(sides[0], tr("only in A"), tr("only in A"));
    m_tiles[1]->setCount(sides[1], tr("only in B"), tr("only in B"));
    m_tiles[2]->setCount(sides[2], tr("in both"), tr("in both"));
    m_tiles[kAll]->setCount(sides[0] + sides[1] + sides[2], tr("link"), tr("links"));
    m_counts->show();
}

} // namespace linkrinse::ui
