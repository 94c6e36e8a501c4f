#include "project/toml_text.h"

#include <format>
#include <ranges>

#include "project/toml_values.h"

namespace smces {
namespace {

using Piece = TomlLayout::Piece;

/// The keys among these steps, as a dotted key.
std::string dotted_key(const Path& path, std::size_t from, std::size_t to) {
  std::vector<std::string> keys;
  for (std::size_t i = from; i < to; ++i) {
    if (const auto* key = std::get_if<std::string>(&path[i])) keys.push_back(toml_key(*key));
  }
  return join(keys, ".");
}

/// The value inside a table for each step from `from` on.
Entry wrapped(const Path& path, std::size_t from, Entry value) {
  for (std::size_t i = path.size(); i > from; --i)
    value = table_entry({keyed(std::get<std::string>(path[i - 1]), std::move(value))});
  return value;
}

}  // namespace

TomlText::TomlText(std::string text)
    : has_mark_(text.starts_with(kByteOrderMark)),
      newline_(text.contains("\r\n") ? "\r\n" : "\n"),
      ends_in_newline_(text.empty() || text == kByteOrderMark || text.ends_with('\n')),
      text_(std::move(text.erase(0, has_mark_ ? kByteOrderMark.size() : 0)) + (ends_in_newline_ ? "" : newline_)),
      layout_(text_) {}

std::string TomlText::text() const {
  std::string_view body = text_;
  if (!ends_in_newline_ && !body.empty()) body.remove_suffix(body.ends_with("\r\n") ? 2 : 1);
  return std::format("{}{}", has_mark_ ? kByteOrderMark : "", body);
}

std::optional<Entry> TomlText::value(const Path& path) const {
  const Piece* piece = layout_.find(path);
  if (piece == nullptr || piece->kind == Piece::Kind::Header) return std::nullopt;
  return parse_toml_value(slice(piece->value));
}

void TomlText::set(const Path& path, const Entry& value) {
  const std::optional<Entry> old = this->value(path);
  if (const auto* position = std::get_if<std::size_t>(&path.back()); !old && position != nullptr) {
    const Path list = parent_of(path);
    append(list, value);
    move(list, layout_.count(list) - 1, *position);
    remove(list / (*position + 1));
  } else if (!old) {
    remove(path);
    insert(path, value);
  } else if (toml_value(*old) == toml_value(value)) {
    return;
  } else if (is_list(&*old) && is_list(&value) && parts_of(&*old).size() == parts_of(&value).size()) {
    for (std::size_t i = 0; i < parts_of(&value).size(); ++i) set(path / i, parts_of(&value)[i]);
  } else {
    const Piece& piece = *layout_.find(path);
    apply({rescue_comments(piece, piece.value), {piece.value, toml_value(value, newline_)}});
  }
}

void TomlText::insert(const Path& path, const Entry& value) {
  std::size_t known = 0;  // The steps that exist.
  const Piece* holder = nullptr;
  for (const Piece& piece : layout_.pieces) {
    known = std::max(known, shared_steps(piece.path, path));
    if (is_within(path, piece.path) && (holder == nullptr || piece.path.size() > holder->path.size())) holder = &piece;
  }
  const Path table = first_steps(path, known);
  const Entry added = wrapped(path, known + 1, value);
  const std::size_t depth = holder != nullptr ? holder->path.size() : 0;
  const auto pair_from = [&](std::size_t step) {
    return dotted_key(path, step, known + 1) + " = " + toml_value(added, newline_);
  };
  if (holder != nullptr && holder->kind != Piece::Kind::Header) {
    if (text_[holder->value.begin] == '{') return insert_in_brackets(*holder, pair_from(depth));
    return set(Path(holder->path), wrapped(path, depth, value));
  }
  if (known == 0 && (is_table(&added) || holds_tables(added))) {
    std::string sections = is_table(&added) ? newline_ + section_text({path[0]}, added) : "";
    for (std::size_t i = 0; is_list(&added) && i < parts_of(&added).size(); ++i)
      sections += newline_ + section_text({path[0], i}, parts_of(&added)[i]);
    return apply({{{text_.size(), text_.size()}, sections}});
  }
  const auto is_in_table = [&](const Piece* piece) { return is_within(piece->path, table); };
  if (known == depth || std::ranges::any_of(held_by(holder), is_in_table))
    return insert_line(holder, table, pair_from(depth));
  // Only longer headers speak of this table, so it needs one of its own.
  const std::size_t at =
      section_span(*std::ranges::find_if(layout_.pieces, [&](const Piece& each) { return is_in_table(&each); })).begin;
  apply({{{at, at}, section_text(table, {}) + pair_from(known) + newline_ + newline_}});
}

void TomlText::insert_line(const Piece* section, const Path& beside, const std::string& pair) {
  const Piece* last = section;
  for (const Piece* piece : held_by(section)) {
    if (is_within(piece->path, beside)) last = piece;
  }
  const std::size_t at = last != nullptr ? line_end(last->whole.end) : 0;
  const std::string indent = last != nullptr ? slice({line_begin(last->whole.begin), last->whole.begin}) : "";
  apply({{{at, at}, indent + pair + newline_}});
}

void TomlText::insert_in_brackets(const Piece& holder, const std::string& part) {
  const std::vector<const Piece*> parts = held_by(&holder);
  if (parts.empty()) {
    const Span inside{holder.value.begin + 1, holder.value.end - 1};
    const std::string padded = text_[holder.value.begin] == '{' ? ' ' + part + ' ' : part;
    return apply({{is_blank(inside) ? inside : Span{inside.begin, inside.begin}, padded}});
  }
  const Piece& last = *parts.back();
  const Span indent{line_begin(last.whole.begin), last.whole.begin};
  const Span after{last.whole.end, last.whole.end};
  const std::size_t below = line_end(last.comma.value_or(last.whole.end));
  if (!is_blank(indent) || below >= holder.value.end) return apply({{after, ", " + part}});
  apply({{after, last.comma ? "" : ","}, {{below, below}, slice(indent) + part + (last.comma ? "," : "") + newline_}});
}

void TomlText::remove(const Path& path) {
  std::vector<Splice> splices;
  for (const Piece& piece : layout_.pieces) {
    if (!is_within(piece.path, path)) continue;
    if (piece.in_brackets) {
      if (is_within(layout_.pieces[piece.holder.value()].path, path)) continue;
      const bool has_fellows = piece.path != path;  // Other dotted keys may begin the same way.
      remove_from_brackets(piece);
      if (has_fellows) remove(path);
      return;
    }
    Span lines{line_begin(piece.whole.begin), line_end(piece.whole.end)};
    if (piece.kind == Piece::Kind::Header && lines.begin > 0 && is_blank({line_begin(lines.begin - 1), lines.begin}))
      lines.begin = line_begin(lines.begin - 1);
    splices.push_back({lines, comment_lines(lines)});
  }
  apply(std::move(splices));
}

void TomlText::remove_from_brackets(const Piece& piece) {
  std::vector<Splice> splices{rescue_comments(piece, piece.whole)};
  const std::vector<const Piece*> parts = held_by(&layout_.pieces[piece.holder.value()]);
  Span gone = piece.whole;
  if (piece.comma && is_blank({gone.end, *piece.comma})) {
    gone.end = text_.find_first_not_of(" \t", *piece.comma + 1);
  } else if (piece.comma) {
    splices.push_back({{*piece.comma, *piece.comma + 1}});
  } else if (parts.size() > 1) {
    const std::size_t comma = parts[parts.size() - 2]->comma.value();
    if (is_blank({comma + 1, gone.begin})) {
      gone.begin = comma;
    } else {
      splices.push_back({{comma, comma + 1}});
    }
  }
  if (is_blank({line_begin(gone.begin), gone.begin}) && is_blank({gone.end, line_end(gone.end)}))
    gone = {line_begin(gone.begin), line_end(gone.end)};
  splices.push_back({gone});
  apply(std::move(splices));
}

void TomlText::append(const Path& list, const Entry& item) {
  const Piece* written = layout_.find(list);
  if (written != nullptr && written->kind != Piece::Kind::Header && text_[written->value.begin] == '[')
    return insert_in_brackets(*written, toml_value(item, newline_));
  const std::size_t count = layout_.count(list);
  if (count == 0) return set(list, list_entry({item}));
  std::size_t at = 0;
  for (const Piece& piece : layout_.pieces) {
    if (piece.kind == Piece::Kind::Header && is_within(piece.path, list)) at = section_span(piece).end;
  }
  apply({{{at, at}, newline_ + section_text(list / count, item)}});
}

void TomlText::move(const Path& list, std::size_t from, std::size_t to) {
  for (; from < to; ++from) exchange(list / from, list / (from + 1));
  for (; from > to; --from) exchange(list / from, list / (from - 1));
}

void TomlText::exchange(const Path& one, const Path& other) {
  const auto spans_of = [this](const Path& item) {
    std::vector<Span> spans;
    for (const Piece& piece : layout_.pieces) {
      if (piece.kind == Piece::Kind::Item && piece.path == item) spans.push_back(piece.whole);
      if (piece.kind == Piece::Kind::Header && is_within(piece.path, item)) spans.push_back(section_span(piece));
    }
    return spans;
  };
  std::vector<Splice> splices;
  for (const auto& [here, there] : {std::pair(one, other), std::pair(other, one)}) {
    std::string arriving;
    for (const Span span : spans_of(there)) arriving += slice(span);
    for (const Span span : spans_of(here)) splices.push_back({span, std::exchange(arriving, {})});
  }
  apply(std::move(splices));
}

void TomlText::rename(const Path& path, const std::string& key) {
  std::vector<Splice> splices;
  for (const Piece& piece : layout_.pieces) {
    const auto written = piece.keys.find(path.size() - 1);
    if (written != piece.keys.end() && is_within(piece.path, path)) splices.push_back({written->second, toml_key(key)});
  }
  apply(std::move(splices));
}

void TomlText::apply(std::vector<Splice> splices) {
  if (splices.empty()) return;
  std::ranges::stable_sort(splices, {}, [](const Splice& splice) { return splice.span.begin; });
  for (const auto& [span, text] : splices | std::views::reverse) text_.replace(span.begin, span.end - span.begin, text);
  layout_ = TomlLayout(text_);
}

std::string TomlText::section_text(const Path& path, const Entry& table) const {
  const std::string keys = dotted_key(path, 0, path.size());
  std::string text =
      (std::holds_alternative<std::size_t>(path.back()) ? "[[" + keys + "]]" : '[' + keys + ']') + newline_;
  for (const Entry& member : parts_of(&table))
    text += toml_key(member.key) + " = " + toml_value(member, newline_) + newline_;
  return text;
}

TomlText::Splice TomlText::rescue_comments(const Piece& piece, Span span) const {
  const Piece* statement = &piece;
  while (statement->in_brackets) statement = &layout_.pieces[statement->holder.value()];
  const std::size_t above = line_begin(statement->whole.begin);
  return {{above, above}, comment_lines(span)};
}

std::string TomlText::comment_lines(Span span) const {
  std::string lines;
  for (const Span comment : layout_.comments) {
    if (comment.begin >= span.begin && comment.begin < span.end) lines += slice(comment) + newline_;
  }
  return lines;
}

TomlText::Span TomlText::section_span(const Piece& header) const {
  const std::vector<const Piece*> pairs = held_by(&header);
  Span span{line_begin(header.whole.begin), line_end((pairs.empty() ? header : *pairs.back()).whole.end)};
  for (const Span comment : layout_.comments | std::views::reverse) {
    const std::size_t line = line_begin(comment.begin);
    if (line_end(comment.end) == span.begin && is_blank({line, comment.begin})) span.begin = line;
  }
  return span;
}

std::vector<const TomlText::Piece*> TomlText::held_by(const Piece* holder) const {
  std::vector<const Piece*> held;
  for (const Piece& piece : layout_.pieces) {
    if (piece.kind != Piece::Kind::Header && (piece.holder ? &layout_.pieces[*piece.holder] : nullptr) == holder)
      held.push_back(&piece);
  }
  return held;
}

std::size_t TomlText::line_begin(std::size_t at) const { return at == 0 ? 0 : text_.rfind('\n', at - 1) + 1; }

}  // namespace smces
