#include "ui/window/theme.h"

#include <QActionGroup>
#include <QApplication>
#include <QMenu>
#include <QSettings>
#include <QStyle>
#include <QStyleHints>
#include <array>

#include "ui/widgets/panel.h"

namespace smces::ui {
namespace {

constexpr const char* kThemeKey = "theme";
constexpr std::array kNames{"system", "light", "dark"};

struct Shade {
  QPalette::ColorRole role;
  QRgb light;
  QRgb dark;
};

constexpr std::array<Shade, 13> kShades{{{QPalette::Base, 0xFFFFFF, 0x1F2226},
                                         {QPalette::AlternateBase, 0xF5F7F9, 0x26292E},
                                         {QPalette::WindowText, 0x1C2024, 0xE4E7EA},
                                         {QPalette::Text, 0x1C2024, 0xE4E7EA},
                                         {QPalette::ButtonText, 0x1C2024, 0xE4E7EA},
                                         {QPalette::ToolTipBase, 0xFFFFFF, 0x3A3F46},
                                         {QPalette::ToolTipText, 0x1C2024, 0xE4E7EA},
                                         {QPalette::Highlight, 0x0072B2, 0x2B7FB8},
                                         {QPalette::Accent, 0x0072B2, 0x56B4E9},
                                         {QPalette::HighlightedText, 0xFFFFFF, 0xFFFFFF},
                                         {QPalette::Link, 0x0067A3, 0x56B4E9},
                                         {QPalette::LinkVisited, 0x0067A3, 0x56B4E9},
                                         {QPalette::Mid, 0xC3C8CE, 0x4A5058}}};

QPalette palette_for(bool dark) {
  QPalette palette(QColor(dark ? 0x383D44 : 0xF6F7F9), QColor(dark ? 0x2B2F34 : 0xEEF0F3));
  for (const Shade& shade : kShades) palette.setColor(shade.role, dark ? shade.dark : shade.light);
  palette.setColor(QPalette::PlaceholderText, quiet_colour(palette));
  for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
    palette.setColor(QPalette::Disabled, role, dark ? 0x777E87 : 0x979DA5);
  }
  palette.setColor(QPalette::Disabled, QPalette::Light, Qt::transparent);  // Or disabled text is etched.
  return palette;
}

Theme applied_theme() { return static_cast<Theme>(qApp->property(kThemeKey).toInt()); }

}  // namespace

std::optional<Theme> theme_named(const QString& name) {
  for (std::size_t i = 0; i < kNames.size(); ++i) {
    if (name == kNames.at(i)) return static_cast<Theme>(i);
  }
  return std::nullopt;
}

Theme remembered_theme() { return theme_named(QSettings().value(kThemeKey).toString()).value_or(Theme::System); }

void apply_theme(Theme theme) {
  QStyleHints* hints = QApplication::styleHints();
  if (!qApp->property(kThemeKey).isValid()) {
    QApplication::setStyle("Fusion");  // The one style that follows a palette everywhere.
    QObject::connect(hints, &QStyleHints::colorSchemeChanged, qApp, [] { apply_theme(applied_theme()); });
  }
  qApp->setProperty(kThemeKey, static_cast<int>(theme));
  const bool dark = theme == Theme::System ? hints->colorScheme() == Qt::ColorScheme::Dark : theme == Theme::Dark;
  QApplication::setPalette(palette_for(dark));
  // Fusion draws an outline in a darker shade of the window, which a dark panel would swallow.
  QPalette outlined = palette_for(dark);
  if (dark) outlined.setColor(QPalette::Window, 0x828A94);
  for (const char* kind :
       {"QLineEdit", "QAbstractSpinBox", "QCheckBox", "QRadioButton", "QProgressBar", "QPlainTextEdit"})
    QApplication::setPalette(outlined, kind);
}

QMenu* make_theme_menu(QWidget* parent) {
  auto* menu = new QMenu(QApplication::translate("Theme", "&Theme"), parent);
  auto* group = new QActionGroup(menu);
  const std::array texts{QApplication::translate("Theme", "As the &System"), QApplication::translate("Theme", "&Light"),
                         QApplication::translate("Theme", "&Dark")};
  for (std::size_t i = 0; i < kNames.size(); ++i) {
    const auto theme = static_cast<Theme>(i);
    QAction* action = menu->addAction(texts.at(i), menu, [theme, i] {
      QSettings().setValue(kThemeKey, kNames.at(i));
      apply_theme(theme);
    });
    action->setObjectName(QString("theme_") + kNames.at(i));
    action->setCheckable(true);
    action->setChecked(theme == applied_theme());
    group->addAction(action);
  }
  return menu;
}

}  // namespace smces::ui
