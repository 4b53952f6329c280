#include "CProcessHooks.h"
#include "imports.h"

// Defined in Swift, with the calling conventions of the getters that they replace. Only their addresses are used here.
extern void ringo_current_locale(void);
extern void ringo_current_calendar(void);
extern void ringo_preferred_languages(void);

void ringo_install_locale(void) {
    ringo_rebind_import(NULL, "$s20FoundationEssentials6LocaleV7currentACvgZ", ringo_current_locale);
    ringo_rebind_import(NULL, "$s20FoundationEssentials6LocaleV19autoupdatingCurrentACvgZ", ringo_current_locale);
    ringo_rebind_import(NULL, "$s20FoundationEssentials6LocaleV18preferredLanguagesSaySSGvgZ", ringo_preferred_languages);
    ringo_rebind_import(NULL, "$s20FoundationEssentials8CalendarV7currentACvgZ", ringo_current_calendar);
    ringo_rebind_import(NULL, "$s20FoundationEssentials8CalendarV19autoupdatingCurrentACvgZ", ringo_current_calendar);
}
