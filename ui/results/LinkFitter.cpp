#include "ui/results/LinkFitter.h"

#include "core/base/Wording.h"

namespace linkrinse::ui {
namespace {

constexpr auto kUsualScheme = "https://"_L1;
constexpr QChar kEllipsis = u'…';

bool fits(const LinkFitter::Fitted& link, const QFontMetrics& metrics, int width)
{
    return metrics.horizontalAdvance(link.shared + link.own) <= width;
}

/// Leaves out folders from the left until it fits, as the last part names the page.
QString withoutFolders(const QString& link, bool startsWithHost, const QFontMetrics& metrics, int width)
{
    const qsizetype pathEnd = link.contains(u'?') ? link.indexOf(u'?') : link.size();
    const qsizetype head = startsWithHost ? link.indexOf(u'/') + 1 : 0;
    QString shorter = link;
    for (qsizetype slash = link.indexOf(u'/', head);
         slash >= 0 && slash + 1 < pathEnd && metrics.horizontalAdvance(shorter) > width;
         slash = link.indexOf(u'/', slash + 1)) {
        shorter = link.first(head) + kEllipsis + link.sliced(slash);
    }
    return shorter;
}

} // namespace

LinkFitter::LinkFitter(QStringList sample) : m_sample(std::move(sample))
{
    constexpr qsizetype kLeastSample = 3;
    if (m_sample.size() < kLeastSample) {
        return;
    }
    m_sample.sort();
    const QString middle = m_sample[m_sample.size() / 2].section(u'?', 0, 0);
    for (qsizetype slash = middle.indexOf(u'/', kUsualScheme.size()); slash >= 0;
         slash = middle.indexOf(u'/', slash + 1)) {
        const QString start = middle.first(slash + 1);
        const auto sharing =
            std::ranges::count_if(m_sample, [&start](const QString& link) { return link.startsWith(start); });
        if (sharing * 10 < m_sample.size() * 7) {
            break;
        }
        m_start = start;
    }
}

LinkFitter::Fitted LinkFitter::split(const QString& link, int brevity) const
{
    const bool sharesSite = !m_start.isEmpty() && link.size() > m_start.size() && link.startsWith(m_start);
    const qsizetype host = link.indexOf("//"_L1) + 2;
    const qsizetype shared = sharesSite ? m_start.size() : host + (link.sliced(host).startsWith("www."_L1) ? 4 : 0);
    if (sharesSite && brevity == WithoutSite) {
        return {kEllipsis + u"/"_s, link.sliced(shared)};
    }
    const qsizetype skipped = brevity != Whole && link.startsWith(kUsualScheme) ? kUsualScheme.size() : 0;
    return {link.sliced(skipped, shared - skipped), link.sliced(shared)};
}

int LinkFitter::usualBrevity(const QFontMetrics& metrics, int width) const
{
    const auto suitsMost = [&] {
        const auto fitting = std::ranges::count_if(
            m_sample, [&](const QString& link) { return fits(split(link, m_brevity), metrics, width); });
        return fitting * 10 >= m_sample.size() * 9;
    };
    if (std::exchange(m_width, width) != width) {
        for (m_brevity = Whole; m_brevity < WithoutSite && !suitsMost();) {
            ++m_brevity;
        }
    }
    return m_brevity;
}

LinkFitter::Fitted LinkFitter::fit(const QString& link, const QFontMetrics& metrics, int width) const
{
    Fitted fitted;
    for (int brevity = usualBrevity(metrics, width); brevity <= WithoutSite; ++brevity) {
        if (fitted = split(link, brevity); fits(fitted, metrics, width)) {
            return fitted;
        }
    }
    const bool startsWithHost = !fitted.shared.startsWith(kEllipsis);
    const int room = width - metrics.horizontalAdvance(fitted.shared);
    QString own = withoutFolders(fitted.own, startsWithHost, metrics, room);
    if (!startsWithHost && own.startsWith(kEllipsis)) {
        own.remove(0, 2);
    }
    // The end of a name often tells it from its neighbours, so the middle goes.
    const QString head = startsWithHost ? own.first(own.indexOf(u'/') + 1) : QString();
    const int rest = room - metrics.horizontalAdvance(head);
    fitted.own = rest * 3 < room ? metrics.elidedText(own, Qt::ElideMiddle, room)
                                 : head + metrics.elidedText(own.sliced(head.size()), Qt::ElideMiddle, rest);
    return fitted;
}

} // namespace linkrinse::ui
