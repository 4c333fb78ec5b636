#include "ui/window/Notices.h"

#include "core/report/Phrases.h"
#include "core/text/Unicode.h"

#include <QEvent>

namespace linkrinse::ui {

Notices::Notices(Session& session, ListKeeper& keeper, InputPanel& input) : m_session(session), m_input(input)
{
    auto* content = new QWidget;
    m_column = columnIn(content);
    m_column->setSpacing(kGap / 2);
    m_column->addWidget(m_alert);
    m_column->addWidget(m_stopped);
    scrollWithoutFrame(*this, content);
    setFixedHeight(0);

    connect(&keeper, &ListKeeper::grew, this, [this] {
        m_refusals.clear();
        m_dismissed.clear();
        showAll();
    });
    connect(&session, &Session::listShown, this, &Notices::gatherWarnings);
    connect(&session, &Session::rowsChanged, this,
            [this] { std::ranges::for_each(m_session.filterNotes(), std::bind_front(&Notices::offerRemedy, this)); });
    connect(&session, &Session::sourceRefused, this, [this](const ListSource& source, const Diagnostic& why) {
        m_dismissed.remove(why.text());
        std::erase_if(m_refusals, [&source](const Notice& notice) { return notice.source->id() == source.id(); });
        m_refusals.push_back({why, source});
        showAll();
    });
    connect(&session, &Session::failed, this, [this](const Diagnostic& why) { alert(why.text()); });
    connect(&session, &Session::ruleFileFailed, this,
            [this](const QString& message) { alert(tr("%1 Links are cleaned without it.").arg(message)); });
    connect(&session, &Session::stateChanged, this, [this] {
        m_stopped->say(m_session.isStopped()
                           ? tr("Stopped. The table still shows the result from before your last change.")
                           : QString(),
                       tr("Resume"), [this] { m_session.resume(); });
    });
}

void Notices::alert(const QString& message, const QString& action, std::function<void()> act)
{
    m_alert->say(message, action, std::move(act));
}

void Notices::retract(const QString& message)
{
    if (m_alert->message() == message) {
        m_alert->hide();
    }
}

void Notices::offerRemedy(const Diagnostic& about)
{
    const auto isMeant = [&about](const auto& part) { return part->placeOf(0).file == about.place.file; };
    const auto holdsIt = [&isMeant](const ListSource& source) {
        return std::ranges::any_of(source.input()->parts, isMeant);
    };
    const std::vector<ListSource>& sources = m_session.shownList().sources();
    // Of two files with one name, the button might change the wrong one.
    if (about.remedy != Remedy::None && std::ranges::count_if(sources, holdsIt) == 1) {
        std::erase_if(m_warnings, [&about](const Notice& older) { return older.diagnostic.code == about.code; });
        m_warnings.insert(m_warnings.begin(), {about, *std::ranges::find_if(sources, holdsIt)});
        showAll();
    }
}

void Notices::advise(const std::vector<Diagnostic>& advice)
{
    for (const Diagnostic& diagnostic : advice) {
        std::erase_if(m_warnings,
                      [&diagnostic](const Notice& older) { return older.diagnostic.code == diagnostic.code; });
        m_dismissed.remove(diagnostic.text());
        m_warnings.insert(m_warnings.begin(), {diagnostic});
    }
    showAll();
}

bool Notices::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == widget() && (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Resize)) {
        // Many of them scroll, and leave the table its room.
        const int most = window()->height() / 4;
        setFixedHeight(m_column->isEmpty() ? 0 : std::min(most, m_column->heightForWidth(viewport()->width())));
    }
    return QScrollArea::eventFilter(watched, event);
}

void Notices::gatherWarnings()
{
    const Result& result = *m_session.shown().result;
    std::map<const Part*, Counts> countsOfParts;
    for (std::size_t block = 0; block < result.blocks.size(); ++block) {
        countsOfParts[result.input->blocks[block].part] += result.blocks[block].counts;
    }
    m_warnings.clear();
    for (const ListSource& source : m_session.shownList().sources()) {
        const Input& input = *source.input();
        Counts counts;
        for (const auto& part : input.parts) {
            counts += countsOfParts[part.get()];
        }
        for (const std::vector<Diagnostic>& some : {input.warnings(), doubtsAbout(counts), adviceOn(counts)}) {
            std::ranges::transform(some, std::back_inserter(m_warnings),
                                   [&source](const Diagnostic& diagnostic) { return Notice{diagnostic, source}; });
        }
        if (counts.rows == 0 && !source.isTyped() && !source.hasEdits()) {
            m_warnings.push_back({{"no-links", tr("%1 has no links in it.").arg(nameOf(source))}});
        }
        std::erase_if(m_refusals, [&source](const Notice& notice) {
            return notice.source->id() == source.id() && notice.source->reading() < source.reading();
        });
    }
    showAll();
}

void Notices::showAll()
{
    present(m_refusalBanners, m_refusals, u"listAlert"_s, Tone::Bad);
    present(m_warningBanners, m_warnings, u"advice"_s, Tone::Caution);
}

void Notices::present(std::vector<Banner*>& banners, const std::vector<Notice>& notices, const QString& name, Tone tone)
{
    // Past this many they share a banner, as a widget for each would stall the window.
    constexpr std::size_t kMostBanners = 30;
    std::vector<Notice> shown;
    for (const Notice& notice : notices) {
        if (m_dismissed.contains(notice.diagnostic.text())) {
            continue;
        }
        if (shown.size() < kMostBanners) {
            shown.push_back(notice);
        } else {
            shown.back() = {{.cause = shown.back().diagnostic.text() + u'\n' + notice.diagnostic.text()}};
        }
    }
    while (banners.size() < std::max<std::size_t>(shown.size(), 1)) {
        Banner* banner = banners.emplace_back(new Banner(name, tone));
        m_column->insertWidget(tone == Tone::Bad ? static_cast<int>(banners.size()) : -1, banner);
        connect(banner, &Banner::dismissed, this, [this](const QString& message) { m_dismissed.insert(message); });
    }
    shown.resize(banners.size());
    for (std::size_t index = 0; index < banners.size(); ++index) {
        const Notice& notice = shown[index];
        banners[index]->say(notice.diagnostic.text(), notice.source ? actionFor(notice.diagnostic.remedy) : QString(),
                            [this, notice] { m_input.applyRemedy(*notice.source, notice.diagnostic.remedy); });
    }
}

} // namespace linkrinse::ui
