#include "terminal/line_editor.h"

#include <histedit.h>

#include <algorithm>
#include <cerrno>
#include <clocale>
#include <cstdio>

namespace swdb::terminal {
namespace {

constexpr int kLinesRemembered = 200;

EditLine* open_editor() {
  // libedit decodes keys by the C library's locale, and swdb speaks UTF-8 even where LANG is unset.
  if (std::setlocale(LC_CTYPE, "C.UTF-8") == nullptr) std::setlocale(LC_CTYPE, "");
  return el_init("swdb", stdin, stdout, stderr);
}

}  // namespace

LineEditor::LineEditor() : history_(history_init(), history_end), editor_(open_editor(), el_end) {
  HistEvent event;
  history(history_.get(), &event, H_SETSIZE, kLinesRemembered);
  history(history_.get(), &event, H_SETUNIQUE, 1);

  EditLine* editor = editor_.get();
  el_set(editor, EL_CLIENTDATA, this);
  el_set(editor, EL_EDITOR, "emacs");
  el_set(editor, EL_HIST, history, history_.get());
  el_set(editor, EL_PROMPT, +[](EditLine* from) { return owner_of(from).prompt_.data(); });
  el_wset(
      editor, EL_ADDFN, L"complete", L"",
      +[](EditLine* from, wint_t) { return owner_of(from).complete(); });
  el_set(editor, EL_BIND, "^I", "complete", nullptr);
  el_set(editor, EL_BIND, "^W", "ed-delete-prev-word", nullptr);
  el_set(editor, EL_BIND, "\\e[3~", "ed-delete-next-char", nullptr);
  el_set(editor, EL_BIND, "\\e[1~", "ed-move-to-beg", nullptr);
  el_set(editor, EL_BIND, "\\e[4~", "ed-move-to-end", nullptr);
  el_source(editor, nullptr);
}

std::optional<std::string> LineEditor::read(std::string_view prompt, const Completer& completer) {
  prompt_ = prompt;
  completer_ = completer;
  completions_.clear();
  el_resize(editor_.get());
  int count = 0;
  const char* text = el_gets(editor_.get(), &count);
  if (text == nullptr) {
    ended_ = count >= 0 || errno != EINTR;
    const LineInfo& unfinished = *el_line(editor_.get());
    if (unfinished.buffer != unfinished.lastchar) {
      el_push(editor_.get(), std::string(unfinished.buffer, unfinished.lastchar).c_str());
    }
    return std::nullopt;
  }
  std::string line = text;
  line.erase(line.find_last_not_of("\r\n") + 1);
  if (HistEvent event; !line.empty()) history(history_.get(), &event, H_ENTER, line.c_str());
  return line;
}

void LineEditor::forget() {
  HistEvent event;
  history(history_.get(), &event, H_CLEAR);
}

LineEditor& LineEditor::owner_of(EditLine* editor) {
  void* owner = nullptr;
  el_get(editor, EL_CLIENTDATA, &owner);
  return *static_cast<LineEditor*>(owner);
}

/// What stands before the cursor.
std::string LineEditor::typed() const {
  const LineInfo& line = *el_line(editor_.get());
  return {line.buffer, line.cursor};
}

unsigned char LineEditor::complete() {
  if (completions_.size() > 1 && completions_.front() == typed()) {
    std::rotate(completions_.begin(), completions_.begin() + 1, completions_.end());
  } else if (completer_) {
    completions_ = completer_(typed());
  }
  if (completions_.empty()) return CC_ERROR;
  const LineInfoW& line = *el_wline(editor_.get());
  el_deletestr(editor_.get(), static_cast<int>(line.cursor - line.buffer));
  el_insertstr(editor_.get(), completions_.front().c_str());
  return CC_REFRESH;
}

}  // namespace swdb::terminal
