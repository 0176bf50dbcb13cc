import { MatButtonToggleModule } from '@angular/material/button-toggle';
import { MatCheckboxModule } from '@angular/material/checkbox';
import { MatDatepickerModule } from '@angular/material/datepicker';
import { MatInputModule } from '@angular/material/input';
import { MatRadioModule } from '@angular/material/radio';
import { MatSelectModule } from '@angular/material/select';
import { MatSlideToggleModule } from '@angular/material/slide-toggle';
import { MatAutocompleteModule } from '@angular/material/autocomplete';
import { MatChipsModule } from '@angular/material/chips';
import { provideNativeDateAdapter } from '@angular/material/core';
import { MatDialogClose, MatDialogTitle } from '@angular/material/dialog';
import { MatSliderModule } from '@angular/material/slider';
import { MatMenuModule } from '@angular/material/menu';
import { MatStepperModule } from '@angular/material/stepper';
import { MatTabsModule } from '@angular/material/tabs';
import { MatTimepickerModule } from '@angular/material/timepicker';

export { MatDialog } from '@angular/material/dialog';
export { MatSnackBar } from '@angular/material/snack-bar';
export const PROVIDERS = provideNativeDateAdapter();
export const MATERIAL = [
  ...[MatButtonToggleModule, MatCheckboxModule, MatDatepickerModule, MatInputModule],
  ...[MatRadioModule, MatSelectModule, MatSlideToggleModule, MatAutocompleteModule, MatChipsModule],
  ...[MatSliderModule, MatTimepickerModule, MatDialogClose, MatDialogTitle],
  ...[MatMenuModule, MatStepperModule, MatTabsModule],
];
