#include <gmock/gmock.h>

#include "cli/shell_fixture.h"

namespace swdb {
namespace {

using testing::AllOf;
using testing::HasSubstr;

/// Runs scripts/setup.sh on a pretended Debian that has no package installed.
class SetupScript : public Shell {
 protected:
  SetupScript() {
    write_file(folder / "bin/apt-get", R"(#!/bin/sh
case $* in *--simulate*) cat plan ;; install*) echo "$@" > installed ;; esac)");
    write_file(folder / "bin/sudo", "#!/bin/sh\nexec \"$@\"");
    for (const char* silent : {"bin/apt-cache", "bin/dpkg-query"}) {
      write_file(folder / silent, "#!/bin/sh");
    }
    write_file(folder / "scripts/setup.sh", read_file("../scripts/setup.sh", 1 << 20));
  }

  std::string set_up(std::string_view plan, std::string_view languages, int status) {
    write_file(folder / "plan", plan);
    return run(
        fmt::format("chmod +x bin/*; PATH=$PWD/bin:$PATH LANGUAGE={} sh scripts/setup.sh play",
                    languages),
        status);
  }
};

TEST_F(SetupScript, InstallsWithoutLeaveToRemove) {
  set_up("Inst libfmt-dev (9.1.0)\n", "en", 0);
  EXPECT_THAT(file("installed"), AllOf(HasSubstr("--no-remove"), HasSubstr("libfmt-dev")));
}

TEST_F(SetupScript, NamesWhatAptWouldRemoveAndStops) {
  EXPECT_THAT(set_up("Remv libboost-dev [1.74]\nRemv my-robot [2]\n", "ca:es", 1),
              HasSubstr("desinstalaría estos paquetes tuyos: libboost-dev my-robot\n"));
  EXPECT_FALSE(std::filesystem::exists(folder / "installed"));
}

}  // namespace
}  // namespace swdb
